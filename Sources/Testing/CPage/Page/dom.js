// Small tools for building the page. Users' text reaches it only through these, and so stays text.

const $ = (id) => document.getElementById(id);

function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function makeSVG(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Gives a canvas one pixel for each of the screen's, and returns its cleared context in CSS pixels. */
function freshContext(canvas) {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const context = canvas.getContext("2d");
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}

/** Wires a group of buttons of which one is pressed. Returns a function that presses one, or else the next. */
function choice(group, onChange) {
  const buttons = [...group.children];
  const press = (index = (pressedIndex(group) + 1) % buttons.length) => {
    buttons.forEach((button, place) => { button.ariaPressed = String(place === index); });
    onChange(buttons[index].value);
  };
  buttons.forEach((button, index) => button.addEventListener("click", () => press(index)));
  press(0);
  return press;
}

const pressedIndex = (group) => [...group.children].findIndex((button) => button.ariaPressed === "true");

const counting = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)").matches;
