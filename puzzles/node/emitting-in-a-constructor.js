// @runtime node node10
// @level medium
const EventEmitter = require('events');
class Sensor extends EventEmitter {
  constructor() {
    super();
    this.emit('reading', 'cold');
    Promise.resolve().then(() => this.emit('reading', 'warm'));
    process.nextTick(() => this.emit('reading', 'hot'));
  }
}
new Sensor().on('reading', (value) => console.log(value));
console.log('built');
// Output:
// built
// hot
// warm
