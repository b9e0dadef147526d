package probe

var ParseCard = parseCard
