// Which layer drew a pixel. The answer is in a film that is never shown, and is decoded only when it is asked.

class LayerMap {
  film = null;
  /** Settles when the last frame that was asked for can be read; null if nothing is being loaded. */
  loading = null;
  isDamaged = false;

  /** `load` resolves to a film in which an opaque pixel holds an index into `names`, its low byte in red. */
  constructor(load, names) {
    Object.assign(this, { load, names });
  }

  /** The layer's name, or a word on why there is none. If it has to load a frame first, it then calls `onReady`. */
  nameAt(frame, x, y, onReady) {
    if (this.isDamaged) return "unknown";
    if (!this.holds(frame)) {
      this.loading ??= this.prepare(frame).then(() => {
        this.loading = null;
        onReady();
      });
      return "…";
    }
    const [red, green, blue, alpha] = this.film.pixel(frame, x, y) ?? [0, 0, 0, 0];
    return alpha === 0 ? "none" : (this.names[red + 256 * green + 65536 * blue] ?? "unknown");
  }

  holds(frame) {
    return this.film !== null && (!this.film.prepare || this.film.held === frame || frame >= this.film.layout.count);
  }

  /** A damaged map must not keep the pictures from being shown. */
  async prepare(frame) {
    try {
      this.film ??= await this.load();
      await this.film.prepare?.(frame);
    } catch {
      this.isDamaged = true;
    }
  }
}
