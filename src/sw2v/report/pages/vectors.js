function bytesOf(base64) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

// The value that the filter `deflate` packed.
function unpack(base64) {
  const packed = new Blob([bytesOf(base64)]).stream();
  return new Response(packed.pipeThrough(new DecompressionStream("deflate"))).json();
}

// Rows of numbers, as `pack_vectors` writes them.
class Vectors {
  constructor({ dimensions, base64 }) {
    const bytes = bytesOf(base64);
    this.dimensions = dimensions;
    this.values = new Int8Array(2 * bytes.length);
    for (let i = 0; i < bytes.length; i++) {
      this.values[2 * i] = (bytes[i] >> 4) - 7;
      this.values[2 * i + 1] = (bytes[i] & 15) - 7;
    }
    const rows = { length: this.values.length / dimensions };
    this.lengths = Float32Array.from(rows, (_, row) => Math.sqrt(this.dot(row, row)));
  }

  dot(a, b) {
    const { values, dimensions } = this;
    let sum = 0;
    for (let i = 0; i < dimensions; i++) {
      sum += values[a * dimensions + i] * values[b * dimensions + i];
    }
    return sum;
  }

  has(row) {
    return this.lengths[row] > 0;
  }

  cosine(a, b) {
    return this.dot(a, b) / (this.lengths[a] * this.lengths[b]);
  }

  // The `count` of `rows` that are nearest to `row`, best first.
  nearest(row, rows, count) {
    const best = [];
    for (const other of rows) {
      if (other === row || !this.has(other)) continue;
      const cosine = this.cosine(row, other);
      if (best.length === count && cosine <= best.at(-1).cosine) continue;
      best.push({ row: other, cosine });
      best.sort((a, b) => b.cosine - a.cosine).splice(count);
    }
    return best;
  }
}
