// @runtime browser
const url = (code) => URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
const worker = new Worker(url('onmessage = ({ data, ports: [port] }) => { port.onmessage = (e) => port.postMessage([e.data, data.byteLength, data instanceof ArrayBuffer].join()); }'));
const { port1, port2 } = new MessageChannel(), buffer = new ArrayBuffer(8);
worker.postMessage(buffer, [buffer, port2]);
port1.onmessage = (e) => console.log(e.data);
port1.postMessage('hi');
console.log(buffer.byteLength);
setTimeout(() => {}, 700);
