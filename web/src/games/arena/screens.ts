import {
  type Camera,
  CanvasTexture,
  Group,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  Raycaster,
  SRGBColorSpace,
  Vector2,
} from "three";
import { make } from "../../kit/dom";
import type { Frame, Scenery } from "./frame.gen";
import { vector } from "./space";

/** The screens in the level. They only show: a press goes to the simulation, as an input for its next tick. */
export class Screens extends Group {
  /** The screen that the player is near and looking at, or -1. */
  aimedAt = -1;
  private readonly faces: Face[];
  private readonly sight = new Raycaster();

  constructor({ screens, reach }: Scenery) {
    super();
    this.faces = screens.map(({ place, facing }) => {
      const face = new Face();
      face.position.copy(place);
      face.lookAt(vector(place).add(facing));
      return face;
    });
    this.add(...this.faces);
    this.sight.far = reach - 0.7; // the simulation measures to a screen's middle
  }

  draw({ frozenFor }: Frame, camera: Camera): void {
    this.sight.setFromCamera(new Vector2(), camera);
    this.aimedAt = this.faces.indexOf(this.sight.intersectObjects(this.faces)[0]?.object as Face);
    const [stasis, lift] = this.faces;
    stasis?.write("STASIS FIELD", frozenFor > 0 ? `RELEASE ${Math.ceil(frozenFor)}` : "FREEZE", this.aimedAt === 0);
    lift?.write("LIFT", "SEND UP", this.aimedAt === 1);
  }
}

class Face extends Mesh<PlaneGeometry, MeshBasicMaterial> {
  private readonly canvas = make("canvas", { width: 384, height: 240 });
  private readonly texture = Object.assign(new CanvasTexture(this.canvas), {
    colorSpace: SRGBColorSpace,
    anisotropy: 8,
  });
  private written = "";

  constructor() {
    super(new PlaneGeometry(1.2, 0.75));
    this.material = new MeshBasicMaterial({ map: this.texture });
  }

  write(title: string, button: string, lit: boolean): void {
    if (this.written === `${button} ${lit}`) return;
    this.written = `${button} ${lit}`;
    const context = this.canvas.getContext("2d") as CanvasRenderingContext2D;
    Object.assign(context, { font: "italic 700 44px Display", textAlign: "center", fillStyle: "#081830" });
    context.fillRect(0, 0, 384, 240);
    context.fillStyle = lit ? "#ffc531" : "#59c8ff";
    context.fillText(title, 192, 70);
    context.fillRect(32, 110, 320, 96);
    context.fillStyle = "#081830";
    context.fillText(button, 192, 174);
    this.texture.needsUpdate = true;
  }
}
