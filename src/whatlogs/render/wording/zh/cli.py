SENTENCES = {
    "paste": "请粘贴题目，然后在空行按 {keys}。",
}
