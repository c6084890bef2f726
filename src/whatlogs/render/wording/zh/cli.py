SENTENCES = {
    "paste": "请粘贴题目，然后在空行按 {keys}。",
    "cannot-write": "无法写入标准输出：{cause}",
}
