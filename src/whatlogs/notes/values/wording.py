"""The words and marks that a comment puts around a value."""

from __future__ import annotations

import re

_ARROW = r"(?:=+>|-+>|[→⇒⟶➞⏩]|👉️?)"
_CUE = (
    r"(?:(?:expected |console )?(?:outputs?|results?|prints?|logs?|returns?|shows|alerts|gives|yields|evaluates to"
    r"|displays)(?![a-z(]|\.\w)(?: is\b)?|(?:依次|分别|会|将)?"
    r"(?:输出|輸出|打印出?|返回值?|结果|結果|得到)(?:结果)?[为是]?"
    r"|出力|결과|출력|результат|вывод|выведет|верн[её]т)"
)
# Says that a value follows. A word such as "returns" may also start a description, unless a colon ends it.
LEAD = re.compile(
    rf"(?:(?P<firm>@log:|@error:|{_ARROW}|[<>=](?=\s)|{_CUE}\s*(?:[:：]|{_ARROW}))"
    rf"|{_CUE}|(?:still|now|also|again)\b,?)[ \t]*",
    re.IGNORECASE,
)
# After an explanation: "1 < 2 -> true", "first alert: 3", "x = 5".
LATE_LEAD = re.compile(rf"(?:{_ARROW}|[:：=,，]|\bis\b)\s*")
# The same, where the explanation is made of values itself, or is a label such as "(1)".
LATE_ARROW = re.compile(rf"(?:{_ARROW}|^\(\d\))\s*")
STEP = re.compile(r"1?\d(?:[.)]\ *|[、）])(?!(?:true|false|null|undefined|NaN)\b)[^\W\d]")
SEPARATOR = re.compile(rf"(?:[\s,，、;]|{_ARROW}|@log:|@error:|\b(?:and|then)\b|然后)*")
# How a remark after a value starts, or else the end of the line.
_WORD = r"(?!(?:true|false|null|undefined|NaN|Infinity|then)\b)[^\W\d]"
REMARK = re.compile(
    rf"""[ \t]*(?:[.。!;；,，]*[ \t]*(?:$|//)|[(（](?!\d+\)\ ?\[)|[-–—]+(?!\ ?[\d>])|<-|←|[;；。!]|:\ |[^\x00-\x7f\w…×]
      |(?:[,，、]|\.\ )\ *{_WORD}|因为|,\ "[^"\n]*"\ [a-z]
      |(?:because|since|as|but|not|when|after|from|instead|[io]n\ (?i:firefox|node(?:js)?))\b)
      |[ \t]+[^\x00-\x7f]|\ {{3,}}{_WORD}\w*\ \w""",
    re.VERBOSE | re.MULTILINE,
)
ERROR = re.compile(
    r"(?:[❌💥✗]\s*)?(?:(?i:uncaught|throws?|thrown:?|raises)\s+(?:\(in promise\)\s+|an?\s+)?"
    r"|(?:报错|抛出|会报错|错误)[:：，,\s]*|Error:\s*)?"
    r"(?P<name>(?:[A-Z]\w*)?Error)(?![A-Za-z0-9_.]\w|\ (?:object|handl|class|instance))"
    r"|(?i:error|throws(?: an error)?|报错|抛出(?:错误|异常)|ошибка)(?=[ \t]*(?:$|[!！:：,，(（]))",
    re.MULTILINE,
)
# The value is an example, a guess, or one of several.
HEDGE = re.compile(
    r"\b(?:or|e\.g|for (?:example|instance)|something like|maybe|may|might|depend\w*|should be|if"
    r"|in (?:old|some|most)\w*)\b|\?|？|或|例如|比如|可能|如果|например|или|場合",
    re.IGNORECASE,
)
WISH = re.compile(r"\b(?:we|I)(?:'d| would) like\b|\bwould be nice\b|希望能", re.IGNORECASE)
USER_ACTS = re.compile(
    r"\b(?:user|you|visitor|someone) (?:\w+ )?(?:type|click|enter|select|press|edit|scroll|change)"
    r"|\bafter (?:a |the )?(?:click|typing)"
    r"|用户(?:输入|点击|选择|修改)|点击(?:之?后|按钮)|\b(?:some time|a while) later|一段时间",
    re.IGNORECASE,
)
