import { toJsonSchema } from '@valibot/to-json-schema';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { levelSchema } from '../../../src/station/level-format.ts';
import { ROOM_KINDS } from '../../../src/station/room.ts';
import { THEMES } from '../../../src/station/theme.ts';

// `npx vitest run tests/unit/editor/schema -u` writes the file again.
test('the published JSON Schema is the validator’s', async () => {
  const schema = toJsonSchema(levelSchema, {
    typeMode: 'input',
    ignoreActions: ['trim', 'to_lower_case'],
    // These words are tidied before they are looked up, and the input side stops short of the list.
    overrideSchema: ({ jsonSchema }) => {
      const { properties } = jsonSchema;
      if (properties?.kind) properties.kind = { enum: [...ROOM_KINDS] };
      if (properties?.theme) properties.theme = { enum: [...THEMES] };
      return jsonSchema;
    },
  });
  const text = JSON.stringify({ title: 'A Lost Astronaut level', ...schema });
  const filepath = 'public/level.schema.json';
  const formatted = await format(text, { ...(await resolveConfig(filepath)), filepath });
  await expect(formatted).toMatchFileSnapshot(`../../../${filepath}`);
});
