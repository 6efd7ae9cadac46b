import {
  Color,
  DirectionalLight,
  Mesh,
  MeshBasicMaterial,
  PMREMGenerator,
  Scene,
  SphereGeometry,
  type WebGLRenderer,
} from "three";

/** Lights a scene, and gives its metal some lamps to reflect. */
export function lightScene(scene: Scene, renderer: WebGLRenderer): void {
  const hall = new Scene();
  hall.background = new Color("#39425f");
  for (let lamp = 0; lamp < 6; lamp++) {
    const bulb = new Mesh(new SphereGeometry(1.3), new MeshBasicMaterial({ color: new Color().setScalar(5) }));
    bulb.position.setFromCylindricalCoords(6, (lamp * Math.PI) / 3, lamp % 2 ? 4 : 8);
    hall.add(bulb);
  }
  const generator = new PMREMGenerator(renderer);
  scene.environment = generator.fromScene(hall, 0.03, 0.1, 100, { size: 64 }).texture;
  generator.dispose();

  const key = new DirectionalLight("white", 1.6);
  key.position.set(-1, 2, 1);
  scene.add(key);
}
