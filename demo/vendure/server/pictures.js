import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';

const files = new Map();

/** Keeps pictures in memory at their one size. Vendure's own asset plugin would need the native library sharp. */
export const assetOptions = {
  assetPreviewStrategy: { generatePreviewImage: async (context, type, data) => data },
  assetStorageStrategy: {
    async writeFileFromBuffer(name, data) {
      files.set(name, data);
      return name;
    },
    async writeFileFromStream(name, stream) {
      return this.writeFileFromBuffer(name, await buffer(stream));
    },
    readFileToBuffer: async (name) => files.get(name),
    readFileToStream: async (name) => Readable.from(files.get(name)),
    deleteFile: async (name) => void files.delete(name),
    fileExists: async (name) => files.has(name),
    toAbsoluteUrl: (request, name) => `/assets/${name}`,
  },
};

export function servePicture(request, response) {
  const { name } = request.params;
  if (files.has(name)) response.type(name).set('cache-control', 'max-age=3600').send(files.get(name));
  else response.sendStatus(404);
}
