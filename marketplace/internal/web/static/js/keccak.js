// Keccak-256, the hash of Ethereum. Browsers lack it, and SHA3-256 pads differently.
// The state is 25 lanes of 64 bits. Lane x + 5y is two 32-bit words, the low one first.

const blockBytes = 136;
const rounds = 24;

const roundConstants = new Int32Array(2 * rounds);
for (let round = 0, register = 1; round < rounds; round++) {
  for (const bit of [0, 1, 3, 7, 15, 31, 63]) {
    roundConstants[2 * round + (bit >> 5)] |= (register & 1) << (bit & 31);
    register = (register << 1) ^ (register & 0x80 ? 0x171 : 0);
  }
}

// How far each lane turns, and where it then goes.
const turns = new Uint8Array(25);
const places = new Uint8Array(25);
for (let step = 1, x = 1, y = 0; step < 25; step++) {
  const lane = x + 5 * y;
  [x, y] = [y, (2 * x + 3 * y) % 5];
  turns[lane] = ((step * (step + 1)) / 2) % 64;
  places[lane] = x + 5 * y;
}

const parity = new Int32Array(10);
const moved = new Int32Array(50);

/** @param {Int32Array} state */
function permute(state) {
  for (let round = 0; round < rounds; round++) {
    for (let i = 0; i < 10; i++) {
      parity[i] = state[i] ^ state[i + 10] ^ state[i + 20] ^ state[i + 30] ^ state[i + 40];
    }
    // Theta, rho and pi.
    for (let x = 0; x < 5; x++) {
      const left = 2 * ((x + 4) % 5);
      const right = 2 * ((x + 1) % 5);
      const mixLow = parity[left] ^ ((parity[right] << 1) | (parity[right + 1] >>> 31));
      const mixHigh = parity[left + 1] ^ ((parity[right + 1] << 1) | (parity[right] >>> 31));
      for (let lane = x; lane < 25; lane += 5) {
        const low = state[2 * lane] ^ mixLow;
        const high = state[2 * lane + 1] ^ mixHigh;
        const bits = turns[lane] & 31;
        const swap = turns[lane] >> 5;
        // Two shifts, because one of 32 would shift nothing.
        moved[2 * places[lane] + swap] = (low << bits) | ((high >>> 1) >>> (31 - bits));
        moved[2 * places[lane] + 1 - swap] = (high << bits) | ((low >>> 1) >>> (31 - bits));
      }
    }
    // Chi and iota.
    for (let row = 0; row < 50; row += 10) {
      for (let i = 0; i < 10; i++) {
        state[row + i] = moved[row + i] ^ (~moved[row + ((i + 2) % 10)] & moved[row + ((i + 4) % 10)]);
      }
    }
    state[0] ^= roundConstants[2 * round];
    state[1] ^= roundConstants[2 * round + 1];
  }
}

/**
 * @param {Uint8Array | string} input A string is hashed as UTF-8.
 * @returns {string} 0x and 64 lowercase hex digits.
 */
export function keccak256(input) {
  const bytes = typeof input === "string" ? new TextEncoder().encode(input) : input;
  const padded = new Uint8Array(bytes.length - (bytes.length % blockBytes) + blockBytes);
  padded.set(bytes);
  padded[bytes.length] = 0x01;
  padded[padded.length - 1] |= 0x80;

  const words = new DataView(padded.buffer);
  const state = new Int32Array(50);
  for (let block = 0; block < padded.length; block += blockBytes) {
    for (let i = 0; i < blockBytes / 4; i++) state[i] ^= words.getInt32(block + 4 * i, true);
    permute(state);
  }
  let hex = "0x";
  for (let i = 0; i < 32; i++) hex += ((state[i >> 2] >>> (8 * (i & 3))) & 0xff).toString(16).padStart(2, "0");
  return hex;
}
