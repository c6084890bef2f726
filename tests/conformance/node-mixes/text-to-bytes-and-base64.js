// @runtime node browser
const bytes = new TextEncoder().encode('a中😀\ud800');
console.log(bytes.length, bytes.join(), bytes instanceof Uint8Array);
const decoder = new TextDecoder();
console.log(decoder.decode(bytes), decoder.decode(new Uint8Array([239, 187, 191, 65, 228])), decoder.encoding);
console.log(decoder.decode(new Uint8Array([228, 184]), { stream: true }).length, decoder.decode(new Uint8Array([173])));
console.log(btoa('hi é'), atob('aGk g6Q=='), atob('aGk'), btoa(12), atob('').length);
console.log(URL.canParse('/a'), URL.parse('/a'), URL.parse('/a?b=1', 'http://x.test').searchParams.get('b'));
const failures = [() => btoa('中'), () => atob('a'), () => atob('a*bc'), () => atob('中'), () => atob('a=bc')];
for (const fail of [...failures, () => new URL('a'), () => new URL('a', 'b'), () => URL('a')]) {
  try { fail(); } catch (error) { console.log(error.name, error.message); }
}
