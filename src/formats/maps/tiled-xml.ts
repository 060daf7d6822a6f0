// Turns Tiled's XML into the shape of its JSON, which is then checked as JSON is.
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { FormatError } from '../format-error.ts';

interface XmlElement {
  readonly name: string;
  readonly attributes: Readonly<Partial<Record<string, string>>>;
  readonly children: readonly XmlElement[];
  readonly text: string;
}

/** As the parser gives it: `{ name: children, ':@': attributes }`, or `{ '#text': text }`. */
type ParsedNode = Record<string, unknown>;

export function mapOfXml(text: string): object {
  const map = rootOf(text);
  const tilesets = childrenOf(map, 'tileset').map(tilesetOf);
  return { ...map.attributes, tilesets, layers: layersOf(map) };
}

export function tilesetOfXml(text: string): object {
  return tilesetOf(rootOf(text));
}

function tilesetOf(tileset: XmlElement): object {
  const tiles = childrenOf(tileset, 'tile').map((tile) => ({
    id: tile.attributes.id,
    properties: propertiesOf(tile),
    objectgroup: childrenOf(tile, 'objectgroup').at(0),
  }));
  return { ...tileset.attributes, tiles };
}

function layersOf(parent: XmlElement): object[] {
  return childrenOf(parent, 'layer', 'objectgroup', 'group').map((layer) => {
    const data = childrenOf(layer, 'data').at(0);
    const chunks = childrenOf(data, 'chunk');
    // Tiled's oldest encoding has an element for each tile.
    const tilesIn = (holder: XmlElement): string | number[] =>
      data?.attributes.encoding
        ? holder.text
        : childrenOf(holder, 'tile').map(({ attributes }) => Number(attributes.gid ?? 0));
    const isEmpty = data && data.text.trim() === '' && childrenOf(data, 'tile').length === 0;
    return {
      ...layer.attributes,
      ...data?.attributes,
      type: layer.name === 'layer' ? 'tilelayer' : layer.name,
      properties: propertiesOf(layer),
      ...(chunks.length > 0 || isEmpty
        ? { chunks: chunks.map((chunk) => ({ ...chunk.attributes, data: tilesIn(chunk) })) }
        : { data: data && tilesIn(data) }),
      objects: childrenOf(layer, 'object').map((each) => ({ properties: propertiesOf(each) })),
      layers: layersOf(layer),
    };
  });
}

function propertiesOf(owner: XmlElement): object[] {
  return childrenOf(childrenOf(owner, 'properties').at(0), 'property').map(
    ({ attributes: { name, value }, text }) => ({ name, value: value ?? text }),
  );
}

function childrenOf(parent: XmlElement | undefined, ...names: string[]): XmlElement[] {
  return parent?.children.filter(({ name }) => names.includes(name)) ?? [];
}

function rootOf(text: string): XmlElement {
  const xml = text.trimStart();
  const verdict = XMLValidator.validate(xml);
  if (verdict !== true) {
    const blankLines = text.slice(0, text.length - xml.length).split('\n').length - 1;
    throw new FormatError(
      `Line ${verdict.err.line + blankLines}`,
      `the XML is broken: ${verdict.err.msg}`,
    );
  }
  const parser = new XMLParser({
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: '',
    parseTagValue: false,
    ignorePiTags: true,
    ignoreDeclaration: true,
  });
  try {
    return elementOf({ document: parser.parse(xml) as ParsedNode[] }).children[0];
  } catch (error) {
    throw new FormatError('XML', (error as Error).message);
  }
}

function elementOf(node: ParsedNode): XmlElement {
  const name = Object.keys(node).find((key) => key !== ':@')!;
  const content = node[name] as ParsedNode[];
  return {
    name,
    attributes: (node[':@'] ?? {}) as XmlElement['attributes'],
    children: content.filter((each) => !('#text' in each)).map(elementOf),
    text: content.map((each) => (each['#text'] as string | undefined) ?? '').join(''),
  };
}
