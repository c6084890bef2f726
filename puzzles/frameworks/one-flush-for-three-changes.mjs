// @runtime browser
// @level easy
import { ref, watch } from 'vue';

const stock = ref(3);
watch(stock, (now, was) => console.log('watcher', was, now));
stock.value = 2;
stock.value = 1;
stock.value = 0;
console.log('sold out');
// Output:
// sold out
// watcher 3 0
