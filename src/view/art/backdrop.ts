export function paintSky(pen: CanvasRenderingContext2D, width: number, height: number): void {
  pen.fillStyle = '#060814';
  pen.fillRect(0, 0, width, height);
}

export function paintStar(pen: CanvasRenderingContext2D): void {
  pen.fillStyle = '#ffffff';
  pen.fillRect(-0.1, -0.1, 0.2, 0.2);
}
