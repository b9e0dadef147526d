import json, struct, sys, urllib.request

def keccak256(message):  # hashlib.sha3_256 pads differently
    data = bytearray(message + b"\x01" + bytes(-(len(message) + 1) % 136))
    data[-1] |= 0x80
    rotate = lambda v, n: (v << n % 64 | v >> -n % 64) % 2**64
    a = [0] * 25
    for block in struct.iter_unpack("<17Q", data):
        a = [lane ^ more for lane, more in zip(a, block)] + a[17:]
        bits = 1
        for _ in range(24):
            c = [a[x] ^ a[x+5] ^ a[x+10] ^ a[x+15] ^ a[x+20] for x in range(5)]
            a = [a[i] ^ c[(i-1) % 5] ^ rotate(c[(i+1) % 5], 1) for i in range(25)]
            b, x, y = a[:], 1, 0
            for t in range(1, 25):
                lane, x, y = a[x + 5*y], y, (2*x + 3*y) % 5
                b[x + 5*y] = rotate(lane, t * (t+1) // 2)
            a = [b[y+x] ^ ~b[y + (x+1) % 5] & b[y + (x+2) % 5]
                 for y in range(0, 25, 5) for x in range(5)]
            for j in range(7):
                a[0] ^= (bits & 1) << (2**j - 1)
                bits = (bits << 1 ^ (bits >> 7) * 0x71) & 0xFF
    return struct.pack("<4Q", *a[:4]).hex()

def deliverable(job, commerce, node):
    data = f"0x{keccak256(b'getJob(uint256)')[:8]}{int(job):064x}"
    call = {"jsonrpc": "2.0", "id": 1, "method": "eth_call",
            "params": [{"to": commerce, "data": data}, "latest"]}
    headers = {"Content-Type": "application/json", "User-Agent": "check.py"}
    request = urllib.request.Request(node, json.dumps(call).encode(), headers)
    answer = json.load(urllib.request.urlopen(request, timeout=20))
    if "error" in answer:
        raise ValueError(answer["error"])
    word = answer["result"][2:][11*64:12*64]
    if not word.strip("0"):
        raise ValueError(f"that contract holds no result for job {job}")
    return word

try:
    file, job, commerce, node = sys.argv[1:]
    document = json.load(open(file, "rb"))
    canonical = json.dumps(document, sort_keys=True, separators=(",", ":"))
    ours, theirs = keccak256(canonical.encode()), deliverable(job, commerce, node)
except Exception as error:
    print("Could not tell:", error)
    sys.exit(2)
print(f"file  0x{ours}\nchain 0x{theirs}")
print("Match" if ours == theirs else "Mismatch")
sys.exit(ours != theirs)
