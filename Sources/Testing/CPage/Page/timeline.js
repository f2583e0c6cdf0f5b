// The scrubber, the graph of changed pixels, and playback at the film's own pace.

/** Seconds from a frame to the next. Frames without times play at 30 a second. */
function frameLength(times, frame) {
  return times?.[frame + 1] - times?.[frame] || 1 / 30;
}

const secondsBetweenLoops = 0.6;
/** After a longer stall, as in a hidden tab, playback goes on from where it was. */
const mostMillisecondsToMakeUp = 100;

/** CSS pixels from each end of the scrubber to the middle of its thumb. The style sheet has it as --inset. */
const scrubberInset = 8;

class Timeline {
  frame = 0;
  count = 1;
  timer = null;

  constructor({ container, graph, scrubber, clock, play }, onFrame) {
    Object.assign(this, { container, graph, scrubber, clock, play, onFrame });
    scrubber.addEventListener("input", () => this.seek(scrubber.valueAsNumber));
    play.addEventListener("click", () => this.toggle());
    this.scrubWith(graph);
    new ResizeObserver(() => this.draw()).observe(graph);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.draw());
  }

  /** Makes pressing or dragging on an element, or on the parts that `selector` names, seek to the frame that the scrubber has there. */
  scrubWith(element, selector = "*") {
    for (const type of ["pointerdown", "pointermove"]) {
      element.addEventListener(type, (event) => {
        const { left, width } = this.scrubber.getBoundingClientRect();
        const share = (event.clientX - left - scrubberInset) / (width - 2 * scrubberInset);
        if (event.buttons === 1 && event.target.closest(selector)) this.seek(Math.round(share * (this.count - 1)));
      });
    }
  }

  show(verdict) {
    this.count = frameCount(verdict.exhibits);
    this.pixels = verdict.comparison?.framePixels ?? [];
    this.times = verdict.times;
    this.peak = this.pixels.reduce((a, b) => Math.max(a, b), 0);
    const frameAt = (time) => {
      const frame = this.times?.findIndex((t) => t >= time - 1e-9) ?? 0;
      return frame < 0 ? this.count - 1 : frame;
    };
    this.marks = verdict.findings.map((finding) => ({ kind: finding.kind, frame: frameAt(finding.time) }));
    this.container.hidden = this.count === 1;
    this.graph.hidden = this.peak === 0 && this.marks.length === 0;
    this.scrubber.max = this.count - 1;
    this.seek(this.marks[0]?.frame ?? this.worst);
  }

  get first() { return Math.max(0, this.pixels.findIndex((count) => count > 0)); }

  get worst() { return Math.max(0, this.pixels.indexOf(this.peak)); }

  seek(frame, keepsPlaying = false) {
    if (!keepsPlaying) this.pause();
    this.frame = this.scrubber.value = Math.min(this.count - 1, Math.max(0, frame));
    const time = this.times?.[this.frame];
    const changed = this.pixels[this.frame];
    this.clock.textContent = `frame ${this.frame}` + (time === undefined ? "" : ` at ${time.toFixed(3)} s`)
      + (changed === undefined || this.peak === 0 ? "" : `\n${counting(changed, "pixel")} changed`);
    this.onFrame(this.frame);
    this.draw();
  }

  get isPlaying() { return this.timer !== null; }

  pause() {
    clearTimeout(this.timer);
    this.timer = null;
    this.play.textContent = "Play";
  }

  toggle() {
    if (this.isPlaying) return this.pause();
    this.play.textContent = "Pause";
    const last = this.count - 1;
    // When the next frame is due. Frames that are overdue are passed over, so that the film keeps its pace.
    let due = performance.now();
    const step = () => {
      let { frame } = this;
      due = Math.max(due, performance.now() - mostMillisecondsToMakeUp);
      do {
        frame = (frame + 1) % this.count;
        due += 1000 * (frame === last ? secondsBetweenLoops : frameLength(this.times, frame));
      } while (due < performance.now() && frame < last);
      this.seek(frame, true);
      this.timer = setTimeout(step, due - performance.now());
    };
    step();
  }

  draw() {
    if (!this.pixels || this.graph.hidden) return;
    const context = freshContext(this.graph);
    const [width, height] = [this.graph.clientWidth - 2 * scrubberInset, this.graph.clientHeight];
    const color = (name) => getComputedStyle(document.body).getPropertyValue(name);
    const [bad, accent, line] = ["--bad", "--accent", "--line"].map(color);
    const x = (frame) => scrubberInset + (frame * width) / Math.max(1, this.count - 1);
    const bar = Math.min(14, Math.max(1, width / this.count - 2));
    for (let frame = 0; frame < this.count; frame++) {
      // One changed pixel must still show beside thousands.
      const tall = this.pixels[frame] ? 4 + ((height - 18) * this.pixels[frame]) / this.peak : 2;
      context.fillStyle = frame === this.frame ? accent : this.pixels[frame] ? bad : line;
      context.fillRect(x(frame) - bar / 2, height - tall, bar, tall);
    }
    Object.assign(context, { font: "11px system-ui", fillStyle: color("--faint") });
    if (this.peak > 0 && this.marks.length === 0) context.fillText(`changed pixels in each frame (the tallest bar is ${this.peak})`, scrubberInset, 10);
    context.fillStyle = bad;
    for (const [frame, kind] of new Map(this.marks.map((mark) => [mark.frame, mark.kind]))) {
      context.fillRect(x(frame) - 1, 0, 2, height);
      context.textAlign = frame > this.count / 2 ? "right" : "left";
      context.fillText(` ${kind} `, x(frame), 10);
    }
  }
}
