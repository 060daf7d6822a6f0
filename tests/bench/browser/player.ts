import { Game } from '../../e2e/support/game.ts';

export interface StartUp {
  seconds: number;
  /** The longest wait for a frame while the progress bar showed, in ms. */
  longestStall: number;
  progressSteps: number;
}

/** Plays Free roam for the benchmark. */
export class Player extends Game {
  async openStation(size: number, crew: number): Promise<StartUp> {
    await this.page.goto(`${this.url}?roam=bench&size=${size}&crew=${crew}`, {
      waitUntil: 'commit',
    });
    return this.page.evaluate(async () => {
      const steps = new Set<number>();
      let longestStall = 0;
      while (!('lostAstronaut' in window)) {
        const [bar, began] = [document.querySelector('progress'), performance.now()];
        await new Promise(requestAnimationFrame);
        if (!bar) continue;
        steps.add(bar.value);
        longestStall = Math.max(longestStall, performance.now() - began);
      }
      await new Promise(requestAnimationFrame);
      return { seconds: performance.now() / 1000, longestStall, progressSteps: steps.size };
    });
  }

  /** Sends the astronaut to the farthest of the crew on its deck, and leaves the whole deck in view. */
  async startLongTrip(): Promise<void> {
    await this.page.keyboard.press('c');
    await this.page.keyboard.press('f');
    const { astronaut, crew } = await this.snapshot();
    const away = ({ x, y, deck }: typeof astronaut) =>
      deck === astronaut.deck ? Math.hypot(x - astronaut.x, y - astronaut.y) : 0;
    const [{ x, y }] = crew.toSorted((a: unknown, b: unknown) => away(b) - away(a));
    const point = await this.pointAt(Math.floor(x), Math.floor(y));
    await this.page.touchscreen.tap(point.x, point.y);
    await this.page.waitForFunction(() => lostAstronaut.snapshot().route);
  }

  /** Presses a floor tile on screen without lingering, and counts the frames up to the first that shows its route. */
  async framesToRoute(turn: number, by: 'click' | 'tap'): Promise<number> {
    await this.rest();
    await this.page.keyboard.press('c');
    const goal = await this.page.evaluate((pick) => {
      const { astronaut, bulkheads } = lostAstronaut.snapshot();
      const tiles = [];
      for (let y = Math.floor(astronaut.y) - 8; y < astronaut.y + 8; y++) {
        for (let x = Math.floor(astronaut.x) - 20; x < astronaut.x + 13; x++) {
          const isByDoor = bulkheads.some(
            (door: typeof astronaut) =>
              door.deck === astronaut.deck && Math.hypot(door.x - x, door.y - y) < 4,
          );
          const isFar = Math.hypot(x - astronaut.x, y - astronaut.y) > 4;
          if (isFar && !isByDoor && lostAstronaut.costAt(x, y) <= 1) tiles.push({ x, y });
        }
      }
      return tiles[(7919 * pick) % tiles.length];
    }, turn);
    const point = await this.pointAt(goal.x, goal.y);
    const counter = await this.page.evaluateHandle(({ x, y }) => {
      const frames = new Promise((resolve) =>
        addEventListener('pointerup', resolve, { once: true }),
      );
      return {
        frames: frames.then(async () => {
          for (let count = 1; ; count++) {
            await new Promise(requestAnimationFrame);
            const end = lostAstronaut.snapshot().route?.cells.at(-1);
            if ((end?.x === x && end.y === y) || count === 600) return count;
          }
        }),
      };
    }, goal);
    if (by === 'tap') await this.page.touchscreen.tap(point.x, point.y);
    else await this.page.mouse.click(point.x, point.y);
    const frames = await counter.evaluate((counting) => counting.frames);
    await this.page.getByRole('button', { name: 'Find me' }).hover();
    return frames;
  }
}
