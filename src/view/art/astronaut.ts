export function paintAstronaut(pen: CanvasRenderingContext2D): void {
  pen.fillStyle = '#ffffff';
  pen.fillRect(-0.25, -0.4, 0.5, 0.8);
}

export function paintGlow(pen: CanvasRenderingContext2D, colour: string): void {
  const glow = pen.createRadialGradient(0, 0, 0, 0, 0, 0.5);
  glow.addColorStop(0, colour);
  glow.addColorStop(1, `${colour}00`);
  pen.fillStyle = glow;
  pen.fillRect(-0.5, -0.5, 1, 1);
}
