// Shows one frame of a result: the views, backdrops, zoom and what is under the pointer.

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
  /** Null if the result does not say which layer drew each pixel. */
  layers = null;
  /** Pixels to a point; undefined if the film was not drawn from points. */
  scale;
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
      if (this.shownView === "blink") this.draw();
    }, 450);
  }

  show(sheets, { layers = null, scale } = {}) {
    const longest = (side) => Math.max(1, ...Object.values(sheets).map((sheet) => sheet.layout[side]));
    const size = { width: longest("frameWidth"), height: longest("frameHeight") };
    this.set({ sheets, layers, scale, size, camera: null, pointer: null });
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
      const { diff, ...sides } = sheets;
      await Promise.all(Object.values(sides).map((side) => side.prepare?.(frame)));
      diff?.prepare?.(frame);
      if (sheets === this.sheets) this.set({ frame });
    }
  }

  set(changes) {
    Object.assign(this, changes);
    this.draw();
  }

  get hasTwoSides() { return Boolean(this.sheets.expected && this.sheets.actual); }

  /** The other views compare two sides, so a lone film is always shown plainly. */
  get shownView() { return this.hasTwoSides ? this.view : "side"; }

  get pane() { return this.figures[0].querySelector("canvas"); }

  get lens() { return this.camera ?? this.framing({ x: 0, y: 0, ...this.size }); }

  framing({ x, y, width, height }) {
    const fit = Math.max(1e-3, Math.min((this.pane.clientWidth - 8) / width, (this.pane.clientHeight - 8) / height, 64));
    // Each pixel of an enlarged frame takes a whole number of the screen's, so that all look alike.
    const whole = Math.floor(fit * devicePixelRatio) / devicePixelRatio;
    return { x: x + width / 2, y: y + height / 2, zoom: fit > 1 && whole > 0 ? whole : fit };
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
    if (right >= 0) this.zoomTo({ x: left, y: top, width: right - left + 1, height: bottom - top + 1 });
  }

  zoomTo({ x, y, width, height }) {
    const margin = 2;
    this.set({ camera: this.framing({ x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin }) });
  }

  listen(canvas) {
    const locate = (event) => {
      const { x, y, zoom } = this.lens;
      return { x: x + (event.offsetX - canvas.clientWidth / 2) / zoom, y: y + (event.offsetY - canvas.clientHeight / 2) / zoom };
    };
    const point = (event) => {
      const { x, y } = locate(event);
      const isInFrame = x >= 0 && y >= 0 && x < this.size.width && y < this.size.height;
      this.set({ pointer: isInFrame ? { x: Math.floor(x), y: Math.floor(y) } : null });
    };
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      point(event);
    });
    canvas.addEventListener("pointermove", (event) => {
      const { x, y, zoom } = this.lens;
      if (event.buttons === 1) this.camera = { x: x - event.movementX / zoom, y: y - event.movementY / zoom, zoom };
      point(event);
    });
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoomBy(2 ** (-event.deltaY / 200), locate(event));
    }, { passive: false });
  }

  draw() {
    const blinking = this.blinkShowsActual ? "actual" : "expected";
    const present = Object.keys(this.sheets);
    const panes = {
      side: present.map((name) => [name, [name]]),
      swipe: [["expected | actual", ["expected", "actual"]]],
      onion: [[`expected under ${Math.round(this.mix * 100)}% actual`, ["expected", "actual"]]],
      blink: [[blinking, [blinking]]],
      difference: [["diff", ["diff"]]],
    }[this.shownView];
    this.figures.forEach((figure, index) => { figure.hidden = index >= panes.length; });
    panes.forEach(([caption, names], index) => {
      const isPastEnd = names.length === 1 && this.frame >= (this.sheets[names[0]]?.layout.count ?? 0);
      this.figures[index].querySelector("figcaption").textContent = caption + (isPastEnd ? " (no such frame)" : "");
      this.drawPane(this.figures[index].querySelector("canvas"), names);
    });
    this.readout.replaceChildren(...(this.pointer ? this.underPointer() : [make("span", { className: "hint" }, this.hint)]));
  }

  get hint() {
    const hasValues = Object.values(this.sheets).some((sheet) => sheet.pixel);
    const facts = ["position", ...(hasValues ? ["colour"] : []), ...(this.layers ? ["layer"] : [])];
    return `Point at a pixel to see its ${new Intl.ListFormat("en-GB").format(facts)}. Scroll to zoom, and drag to pan.`;
  }

  /** The position, colours and layer of the pixel under the pointer. */
  underPointer() {
    const { x, y } = this.pointer;
    const fact = (label, value) => make("span", {}, make("span", { className: "hint" }, ` ${label} `), value);
    const colors = Object.entries(this.sheets).filter(([name, sheet]) => name !== "diff" && sheet.pixel).map(
      ([name, sheet]) => fact(`${name} RGBA`, sheet.pixel(this.frame, x, y)?.join(", ") ?? "none"));
    const layer = this.layers?.nameAt(this.frame, x, y, () => this.draw());
    return [
      make("span", {}, describePoint(this.pointer, this.scale)), ...colors,
      ...(layer === undefined ? [] : [fact("layer", make("strong", { id: "layer" }, layer))]),
    ];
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
      if (this.shownView === "onion") context.globalAlpha = side ? this.mix : 1 - this.mix;
      if (this.shownView === "swipe") {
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
    if (this.shownView === "swipe") context.fillRect(split - 1, 0, 2, canvas.clientHeight);
    if (this.pointer && zoom >= 6) context.strokeRect(left + this.pointer.x * zoom, top + this.pointer.y * zoom, zoom, zoom);
    if (zoom >= 48 && names.length === 1 && names[0] !== "diff") this.drawValues(context, canvas, this.sheets[names[0]], left, top, zoom);
  }

  drawValues(context, canvas, sheet, left, top, zoom) {
    Object.assign(context, { font: "10px monospace", fillStyle: "#fff", strokeStyle: "#000", lineWidth: 2.5, lineJoin: "round" });
    for (let y = Math.floor(-top / zoom); top + y * zoom < canvas.clientHeight; y++) {
      for (let x = Math.floor(-left / zoom); left + x * zoom < canvas.clientWidth; x++) {
        sheet?.pixel?.(this.frame, x, y)?.forEach((value, channel) => {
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
