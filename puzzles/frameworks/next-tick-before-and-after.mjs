// @runtime browser
// @level hard
import { nextTick, ref, watch } from 'vue';

const door = ref('shut');
watch(door, () => console.log('watcher'));
nextTick(() => console.log('early tick'));
door.value = 'open';
nextTick(() => console.log('late tick'));
Promise.resolve().then(() => console.log('promise'));
// Output:
// early tick
// watcher
// promise
// late tick
