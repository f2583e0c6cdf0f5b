// A sheet that is shown from its own file. It costs the report nothing, but a page on disk may not read its pixels.

class ImageSheet {
  static load(path, layout) {
    return new Promise((resolve, reject) => {
      const image = make("img", { src: urlOf(path) });
      image.onload = () => resolve(new ImageSheet(image, layout));
      image.onerror = () => reject(missingFile(path));
    });
  }

  constructor(image, layout) {
    Object.assign(this, { image, layout, canvas: make("canvas"), shown: -1 });
  }

  picture(frame) {
    if (frame >= this.layout.count) return null;
    if (frame !== this.shown) {
      const { frameWidth: width, frameHeight: height } = this.layout;
      Object.assign(this.canvas, { width, height });
      this.canvas.getContext("2d").drawImage(this.image, ...cornerInSheet(this.layout, frame), width, height, 0, 0, width, height);
      this.shown = frame;
    }
    return this.canvas;
  }
}
