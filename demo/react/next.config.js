// Set here and not in a script, so that it holds for every Next command, in any shell.
process.env.NEXT_TELEMETRY_DISABLED = '1';

export default {};
