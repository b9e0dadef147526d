extends: solhint:recommended

rules:
  max-line-length: [error, 120]
  # Constructors have had no visibility since Solidity 0.7.
  func-visibility: [warn, { ignoreConstructors: true }]

  # The interfaces of the public contracts decide these: the names of getters,
  # which arguments are indexed, and which errors are strings.
  immutable-vars-naming: "off"
  gas-indexed-events: "off"
  gas-custom-errors: "off"

  # A deadline reads best as it is stated, and moving it by one saves 3 gas.
  gas-strict-inequalities: "off"
  # Also flags EIP-712 type strings, which are hashed at compile time.
  gas-small-strings: "off"
  # Wants an author, and a tag for every argument however plain its name.
  use-natspec: "off"
