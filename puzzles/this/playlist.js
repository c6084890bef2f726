// @runtime browser node
// @level easy
const playlist = {
  owner: 'Mia',
  songs: ['intro'],
  play() {
    this.songs.forEach(function () { console.log(this.owner); });
    this.songs.forEach(() => console.log(this.owner));
  },
};
playlist.play();
// Output:
// undefined
// Mia
