import { z } from 'zod';
import { callTool } from '../../../tools';

const Args = z.record(z.string(), z.unknown());

export async function POST(request: Request, { params }: { params: Promise<{ name: string }> }) {
  const args = Args.safeParse(await request.json().catch(() => undefined));
  if (!args.success) return new Response('Expected a JSON object.', { status: 400 });
  return Response.json(await callTool((await params).name, args.data));
}
