// @runtime browser
// @click button
import { createApp } from 'vue';
createApp({ data: () => ({ text: 'a', on: false }), watch: { text(now) { console.log('watch', now); } }, updated() { console.log('updated'); },
  methods: { up() { console.log('up'); }, go() { this.text = 'b'; this.on = true; this.$nextTick(() => { console.log(this.$refs.f.value); this.$refs.f.focus(); }); } },
  template: '<div @click="up"><input v-model="text" ref="f"><input type="checkbox" v-model="on"><select v-model="text"><option>a</option><option>b</option></select><textarea v-model="text"></textarea><svg><path d="M0 0"/></svg><a href="#a" :class="{on}" :style="{fontSize: `3px`}" v-html="text"></a><ul><li v-for="i in 3" :key="i">{{i}} &lt;</li></ul><button type="button" :disabled="false" @click="go">go</button></div>' }).mount(document.body.appendChild(document.createElement('div')));
