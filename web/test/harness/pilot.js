// Runs in the arena's page. It plays through the keyboard, and turns the view as a mouse would.
window.pilot = {
  seen: [],

  key(code, down) {
    dispatchEvent(new KeyboardEvent(down ? "keydown" : "keyup", { code }));
  },

  get me() {
    return game.frame.players[Math.max(game.frame.seat, 0)];
  },

  /** Draws frames until a test passes, and notes the camera and the pulses of each. */
  until(done, mostFrames = 3000) {
    for (let frames = 0; !done(); frames++) {
      if (frames === mostFrames) throw new Error(`${done} never held; the player is ${JSON.stringify(this.me)}`);
      probe.frame(1000 / 60);
      const { eye, grounded } = this.me;
      this.seen.push({ eye: eye.y, camera: game.stage.eyes.position.y, grounded, pulses: game.frame.pulses });
    }
  },

  wait(frames) {
    this.until(() => frames-- <= 0);
  },

  lookAt({ x, y, z }) {
    const { eye } = this.me;
    game.controls.yaw = Math.atan2(eye.x - x, eye.z - z);
    game.controls.pitch = Math.atan2(y - eye.y, Math.hypot(x - eye.x, z - eye.z));
  },

  distanceTo({ x, z }) {
    return Math.hypot(x - this.me.eye.x, z - this.me.eye.z);
  },

  /** Aims at the nearest enemy, and fires if there is one. */
  fight() {
    const enemies = game.frame.figures.filter(({ seat, place }) => seat < 0 && this.distanceTo(place) < 13);
    const [enemy] = enemies.sort((a, b) => this.distanceTo(a.place) - this.distanceTo(b.place));
    if (enemy) this.lookAt({ ...enemy.place, y: enemy.place.y + 1.2 });
    this.key("KeyF", enemy !== undefined);
    return enemy;
  },

  /** Walks to each place in turn, fighting on the way. */
  walk(...places) {
    for (const [x, z] of places) {
      this.until(() => {
        if (!this.fight()) this.lookAt({ x, y: this.me.eye.y, z });
        const bearing = Math.atan2(this.me.eye.x - x, this.me.eye.z - z) - game.controls.yaw;
        const keys = {
          KeyW: Math.cos(bearing),
          KeyS: -Math.cos(bearing),
          KeyA: Math.sin(bearing),
          KeyD: -Math.sin(bearing),
        };
        for (const [code, share] of Object.entries(keys)) this.key(code, share > 0.38);
        return this.distanceTo({ x, z }) < 0.5;
      });
    }
    for (const code of ["KeyW", "KeyS", "KeyA", "KeyD", "KeyF"]) this.key(code, false);
  },

  tap(code) {
    this.key(code, true);
    this.key(code, false);
    this.wait(3);
  },

  heard(kind) {
    return this.seen.flatMap(({ pulses }) => pulses).filter((pulse) => pulse.kind === kind).length;
  },
};
