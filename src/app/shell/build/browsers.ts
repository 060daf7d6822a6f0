/**
 * The oldest browsers supported, as a build target for scripts and styles. Safari 16.4 brought
 * CompressionStream and OffscreenCanvas, Chrome 111 `color-mix()`, and Firefox 127 ClipboardItem.
 */
export const OLDEST_BROWSERS = ['chrome111', 'edge111', 'firefox127', 'safari16.4', 'ios16.4'];
