// Shows one frame of a failure: the views, backdrops, zoom and pixel values.

/** Gives a canvas one pixel for each of the screen's, and returns its cleared context in CSS pixels. */
function freshContext(canvas) {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const context = canvas.getContext("2d");
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}

class Viewer {
  view = "side";
  backdrop = "chequered";
  mix = 0.5;
  /** The frame on screen, and the one that was last asked for. */
  frame = 0;
  wanted = 0;
  /** Settles when the wanted frame is on screen; null if it is. */
  loading = null;
  sheets = {};
  size = { width: 1, height: 1 };
  /** The frame's point at the middle of each pane, and CSS pixels to a pixel. Null fits the frame. */
  camera = null;
  pointer = null;
  blinkShowsActual = false;

  constructor(container, readout) {
    this.readout = readout;
    this.figures = [...container.children];
    for (const figure of this.figures) this.listen(figure.querySelector("canvas"));
    new ResizeObserver(() => this.draw()).observe(container);
    setInterval(() => {
      this.blinkShowsActual = !this.blinkShowsActual;
      if (this.view === "blink") this.draw();
    }, 450);
  }

  show(sheets) {
    const longest = (side) => Math.max(1, ...Object.values(sheets).map((sheet) => sheet.layout[side]));
    const size = { width: longest("frameWidth"), height: longest("frameHeight") };
    this.set({ sheets, size, camera: null, pointer: null });
    return this.seek(this.wanted);
  }

  /** A long film takes time to load a frame. Those asked for meanwhile are passed over, but for the last. */
  seek(frame) {
    this.wanted = frame;
    if (!Object.values(this.sheets).some((sheet) => sheet.prepare)) return this.set({ frame });
    this.loading ??= this.catchUp().finally(() => { this.loading = null; });
    return this.loading;
  }

  async catchUp() {
    let [frame, sheets] = [];
    while (frame !== this.wanted || sheets !== this.sheets) {
      [frame, sheets] = [this.wanted, this.sheets];
      await Promise.all([sheets.expected?.prepare?.(frame), sheets.actual?.prepare?.(frame)]);
      sheets.diff?.prepare?.(frame);
      if (sheets === this.sheets) this.set({ frame });
    }
  }

  set(changes) {
    Object.assign(this, changes);
    this.draw();
  }

  get pane() { return this.figures[0].querySelector("canvas"); }

  get lens() { return this.camera ?? this.framing({ x: 0, y: 0, ...this.size }); }

  framing({ x, y, width, height }) {
    const fit = Math.max(1e-3, Math.min((this.pane.clientWidth - 8) / width, (this.pane.clientHeight - 8) / height, 64));
    return { x: x + width / 2, y: y + height / 2, zoom: fit > 1 ? Math.floor(fit) : fit };
  }

  zoomBy(factor, about = this.lens) {
    const { x, y, zoom } = this.lens;
    const next = Math.min(128, Math.max(0.02, zoom * factor));
    const pull = zoom / next;
    this.set({ camera: { x: about.x + (x - about.x) * pull, y: about.y + (y - about.y) * pull, zoom: next } });
  }

  /** Closes in on what the diff marks in this frame, which is all that is not grey. */
  zoomToChange() {
    const { diff } = this.sheets;
    let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
    for (let y = 0; diff && y < this.size.height; y++) {
      for (let x = 0, at = diff.offset(this.frame, 0, y); at >= 0 && x < this.size.width; x++, at += 4) {
        if (diff.image.samples[at] === diff.image.samples[at + 2]) continue;
        [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
      }
    }
    if (right >= 0) this.set({ camera: this.framing({ x: left - 2, y: top - 2, width: right - left + 5, height: bottom - top + 5 }) });
  }

  listen(canvas) {
    const locate = (event) => {
      const { x, y, zoom } = this.lens;
      return { x: x + (event.offsetX - canvas.clientWidth / 2) / zoom, y: y + (event.offsetY - canvas.clientHeight / 2) / zoom };
    };
    canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
    canvas.addEventListener("pointermove", (event) => {
      const { x, y, zoom } = this.lens;
      if (event.buttons === 1) this.camera = { x: x - event.movementX / zoom, y: y - event.movementY / zoom, zoom };
      const point = locate(event);
      this.set({ pointer: { x: Math.floor(point.x), y: Math.floor(point.y) } });
    });
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoomBy(2 ** (-event.deltaY / 200), locate(event));
    }, { passive: false });
  }

  draw() {
    const blinking = this.blinkShowsActual ? "actual" : "expected";
    const present = ["expected", "actual", "diff"].filter((name) => this.sheets[name]);
    const panes = {
      side: present.map((name) => [name, [name]]),
      swipe: [["expected | actual", ["expected", "actual"]]],
      onion: [[`expected under ${Math.round(this.mix * 100)}% actual`, ["expected", "actual"]]],
      blink: [[blinking, [blinking]]],
      difference: [["diff", ["diff"]]],
    }[this.view];
    this.figures.forEach((figure, index) => { figure.hidden = index >= panes.length; });
    panes.forEach(([caption, names], index) => {
      const isPastEnd = names.length === 1 && this.frame >= (this.sheets[names[0]]?.layout.count ?? 0);
      this.figures[index].querySelector("figcaption").textContent = caption + (isPastEnd ? " (no such frame)" : "");
      this.drawPane(this.figures[index].querySelector("canvas"), names);
    });
    const values = (name) => this.sheets[name]?.pixel(this.frame, this.pointer.x, this.pointer.y)?.join(", ") ?? "none";
    this.readout.textContent = this.pointer
      ? `(${this.pointer.x}, ${this.pointer.y})   expected ${values("expected")}   actual ${values("actual")}`
      : "Point at a pixel for its red, green, blue and alpha. Scroll to zoom and drag to pan.";
  }

  drawPane(canvas, names) {
    const context = freshContext(canvas);
    const { x, y, zoom } = this.lens;
    const [left, top] = [Math.round(canvas.clientWidth / 2 - x * zoom), Math.round(canvas.clientHeight / 2 - y * zoom)];
    const split = canvas.clientWidth * this.mix;
    context.imageSmoothingEnabled = zoom < 1;
    // Adding the two weighted sides is a true cross-fade, even where one is transparent.
    context.globalCompositeOperation = "lighter";
    names.forEach((name, side) => {
      const picture = this.sheets[name]?.picture(this.frame);
      if (!picture) return;
      context.save();
      if (this.view === "onion") context.globalAlpha = side ? this.mix : 1 - this.mix;
      if (this.view === "swipe") {
        context.beginPath();
        context.rect(side ? split : 0, 0, side ? canvas.clientWidth : split, canvas.clientHeight);
        context.clip();
      }
      context.drawImage(picture, left, top, picture.width * zoom, picture.height * zoom);
      context.restore();
    });
    context.globalCompositeOperation = "destination-over";
    context.fillStyle = { light: "#fff", dark: "#000" }[this.backdrop] ?? context.createPattern(Viewer.chequers, "repeat");
    context.fillRect(left, top, this.size.width * zoom, this.size.height * zoom);
    context.globalCompositeOperation = "source-over";
    context.fillStyle = context.strokeStyle = "#0a84ff";
    if (this.view === "swipe") context.fillRect(split - 1, 0, 2, canvas.clientHeight);
    if (this.pointer && zoom >= 6) context.strokeRect(left + this.pointer.x * zoom, top + this.pointer.y * zoom, zoom, zoom);
    if (zoom >= 48 && names.length === 1 && names[0] !== "diff") this.drawValues(context, canvas, this.sheets[names[0]], left, top, zoom);
  }

  drawValues(context, canvas, sheet, left, top, zoom) {
    Object.assign(context, { font: "10px monospace", fillStyle: "#fff", strokeStyle: "#000", lineWidth: 2.5, lineJoin: "round" });
    for (let y = Math.floor(-top / zoom); top + y * zoom < canvas.clientHeight; y++) {
      for (let x = Math.floor(-left / zoom); left + x * zoom < canvas.clientWidth; x++) {
        sheet?.pixel(this.frame, x, y)?.forEach((value, channel) => {
          const place = [`${"RGBA"[channel]} ${value}`, left + x * zoom + 4, top + y * zoom + 12 + 10.5 * channel];
          context.strokeText(...place);
          context.fillText(...place);
        });
      }
    }
  }

  /** Mid greys, against which both white and black show. */
  static chequers = (() => {
    const tile = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
    const context = tile.getContext("2d");
    for (const [x, y] of [[0, 0], [8, 0], [0, 8], [8, 8]]) {
      context.fillStyle = x === y ? "#d6d6d6" : "#bcbcbc";
      context.fillRect(x, y, 8, 8);
    }
    return tile;
  })();
}
