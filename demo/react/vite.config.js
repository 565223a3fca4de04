// Needed only while the kit is linked from a checkout, which has a React of its own.
export default { resolve: { dedupe: ['react', 'react-dom'] } };
