/** Recorded sound. */
export interface Sample {
  readonly buffer: AudioBuffer;
  readonly seconds: number;
}

const sampleRate = 48_000; // hertz

export async function loadSample(url: string | URL): Promise<Sample> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be loaded (${response.status})`);
  // Unlike a live context, an offline one may be made before the player's first click.
  const decoder = new OfflineAudioContext(1, 1, sampleRate);
  const buffer = await decoder.decodeAudioData(await response.arrayBuffer()).catch((cause) => {
    throw new Error(`${url} is not audio that this browser can play`, { cause });
  });
  return { buffer, seconds: buffer.duration };
}
