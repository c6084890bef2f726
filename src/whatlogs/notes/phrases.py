"""The words that notes use around their answers. Chinese and English are covered, and others in the main words only."""

import re


def any_of(*alternatives: str) -> re.Pattern[str]:
    return re.compile("|".join(alternatives), re.IGNORECASE)


def has_any(text: str, pieces: tuple[str, ...]) -> bool:
    """Whether the text, in lower case, contains one of them."""
    return any(map(text.lower().__contains__, pieces))


def has_strong_cue(text: str) -> bool:
    """Whether it has a word of `CUE` other than those of `WEAK_CUE`."""
    return CUE.search(WEAK_CUE.sub("", text)) is not None


def count_in(times: re.Match[str]) -> int:
    """The number in a match of `TIMES`."""
    count = (times["word"] or times["after"] or times["count"]).lower()
    return int(count) if count.isdecimal() else COUNTS.get(count, 0)


QUOTES = "'\"`“”‘’«»「」『』"

_CUES = (
    r"(?<![a-z.@])(?:outputs?|results?|answers?|ans|o/p|prints?|printed|logs|logged|expected|solution|console"
    r"|order|we get|you(?:'ll| will)? (?:get|see)|gives|shows|displays|yields|returns)(?![a-z(]|\.\w)"
    "|输出|輸出|打印|印出|列印|结果|結果|答案|顺序|順序|控制台|依次|返回(?!目录|顶部|首页)"
    "|результат|вывод|вывед\\w*|ответ|консол[иь]|出力|答え|결과|출력|정답|salida|resultado|respuesta|imprime|saída|résultat"
    "|ausgabe|kết quả"
)
# Says that an answer follows.
CUE = re.compile(_CUES, re.IGNORECASE)
# What may stand between a cue and the first value: "is", "如下：".
AFTER_CUE = re.compile(
    r"(?:</?(?:b|strong|code|em|p|summary|br)\s*/?>|\*\*|[\s:：=，,]|-+>|=>|(?<==)>|→|—+|[为是了]|出来?|也就是|的是|如下(?:所示)?|应该?|就|分别|依次|结论"
    r"|(?:の?順[序番]?)?は|(?:순서)?[는은]"
    r"|\b(?:es|será|будет|is|are|will|would|be|was|of|in|on|to|the|as|follows|following|here|this|above|code|like|out|now)\b(?=[\s:]))*",
    re.IGNORECASE,
)
BARE_LABEL = re.compile(rf"\s*+[\w .]{{0,12}}?(?:{_CUES})[\w ]{{0,8}}\s*+(?:[:：]|$)", re.IGNORECASE)
OUTPUT_LABEL = re.compile(r"\W*(?:outputs?|results?|(?:打印|输出|运行)(?:结果)?(?:如下|[为是])?)\W*", re.IGNORECASE)
_EXPLANATION = "expla[in]|analysis|why|walk-?through|step.by.step|解析|分析|解释|解答|过程|思路|原因"
EXPLANATION_TITLE = re.compile(rf"(?:<[^<>]*>|[^\w<])*+(?:{_EXPLANATION})", re.IGNORECASE)
# A short heading such as "Step-by-step analysis" stays with the snippet above it. A question starts a new one.
ANSWER_HEADING = re.compile(
    rf"^(?!.*(?:[?？题題例]|写出|请|什么|下面|以下|\b(?:what|guess|predict|question|example|quiz)\b))(?=.{{0,32}}(?:[:：]|$))"
    rf".*(?:{_CUES}|{_EXPLANATION})",
    re.IGNORECASE,
)
# A heading that is no subheading stays with the snippet only if it has no subject of its own, as "Console methods" has.
BARE_HEADING = re.compile(
    rf"(?:{_CUES}|(?:{_EXPLANATION})[a-z]*|[\W\d_]|[的及与和]|运行|执行|最终|正确|实际|参考|标准|代码|程序|详细|如下|浏览器|环境|[中下]"
    r"|\b(?:the|an?|and|of|in|on|this|above|final|actual|correct|real|wrong|my|code|program|snippet|execution|terminal"
    r"|detailed|browser|chrome|firefox|node(?:js)?|js|v\d+)\b)*+",
    re.IGNORECASE,
)
ASKS_FOR_OUTPUT = any_of(r"output|print|logged|\blogs?\b|console", "输出|輸出|打印|вывед|вывод|出力|출력|salida")
# Prose uses these more often to describe code than to give its output.
WEAK_CUE = any_of("returns|yields|console|返回")
VALUE_START = re.compile(rf"[\s*]*[-\w[{{<({QUOTES}]", re.ASCII)

# A guess, a wish, a question or a variant of the code: not the author's answer.
NOT_AN_ANSWER = any_of(
    r"\b(?:might|may|guess\w*|think|thought|seems?|if|unless|instead|wrong\w*|incorrect|mistake\w*|not|never|without"
    r"|want\w*|desired|should|ideal\w*|suppose\w*|assum\w+|intuit\w+|becomes?|otherwise|why|expect|but|rather|hope\w*)\b",
    r"n't\b|[?？❌✗×]|以为|以為|认为|猜|理想|期望|期待|预期|預期|预想|希望|想要|如果|假如|假设|若|要是|改成|改为|换成|去掉|加上|否则|不是",
    r"错误的|答错|错误答案|我的答案|第一反应|看起来|按理|照理|本应|应该|觉得|并非|不会|为什么|怎么|如何|要求|实现|使得|变成|变为",
    r"\b(?:people|predict\w*|my (?:first )?answer|(?:inside|within) (?:an? )?I/O)\b|很多人|有人|放[在到进]",
    r"если|думал|ожида|может|кажется|неправильн|неверн|ошибочн|\bне\b",
    r"\b(?:si|no (?:es|será|imprime)|pensa\w+|cree\w+|podría\w*|incorrect[oa]|esperar\w*)\b",
    "もし|と思|予想|期待|間違|誤|예상|만약|생각|기대|틀린|오답",
)
# The few of those that still count a sentence later, and what takes an answer back.
LEADS_TO_A_GUESS = any_of(
    r"\b(?:might|may|would|you'd) (?:expect|think|guess|assume)\b", "以为|以為|如果把|如果将|假如"
)
TAKES_BACK = any_of(
    r"~~|</(?:del|s)>|\W{0,6}(?:(?:right|correct)\?|(?:wrong|nope|no)[!.]|[❌✗]|对吗|对吧[?？]|错[了!！])"
)
# The answer is rough, or covers only some of the output.
PARTIAL = any_of(
    r"\b(?:like|approx\w*|roughly|about|similar|example|e\.g|begins?|starts?|so far|first|immediately|initially|sync\w*"
    r"|callbacks?|micro\w*|macro\w*|queue|stack|step|round|tick|part|rest|remaining|after|later|now|then|next|last|only)\b",
    r"类似|大概|大约|大致|左右|部分|此时|目前|现在|这时|至此|当前|同步|异步|回调|任务|队列|[栈轮步先再]|立即|马上|然后|接着|之后|秒后|随后|继续|剩|每",
    r"(?:最后|[前后])[\d一两二三四五几]+行",
)
# The list is about something other than what is printed.
NOT_OUTPUT = any_of(
    r"queue|stack|source|regist|written|\bsync",
    "队列|栈|书写|代码顺序|注册|同步|微任务|宏任务|优先级|(?<!输出|打印|执行|运行|正确|最终|最后|实际|结果)的顺序",
    r"очеред|в коде|キュー|登録|큐|등록|\bcola\b|en el código",
)
ADMITS_RACE = any_of(
    r"\bor\b|\b(?:either|var(?:y|ies)|depend\w*|random\w*|race|sometimes|non-?deterministic|unpredictable|guarantee\w*)\b",
    "或|可能|不确定|不一定|不固定|不稳定|随机|取决|有时|两种|情况|竞态|или|иногда|зависит",
)
OR = any_of(r"\W*(?:or|或者?是?|или)\W*")
GUESS_OVER = any_of(r"\b(?:actual\w*|real\w*|correct|observed|in fact)\b", "实际|實際|正确|事实上|其实|真正|真实")
POINTS_AHEAD = any_of(r"[:：][^\w:：]*$", r"\b(?:next|following|below)\b", "下面|以下|下列|再看")
_FIREFOX = "firefox|spidermonkey|火狐"
OTHER_ENGINE = any_of(
    r"safari|(?<![a-z])(?:deno|bun|ie ?\d*|es[35])(?![a-z])",
    # A Firefox of long ago.
    rf"(?:{_FIREFOX})\W{{0,3}}v?(?:\d\d?|1[01]\d)(?!\d)|(?:old(?:er)?|earl(?:y|ier)|[旧老低]版本?|早期).{{0,14}}(?:{_FIREFOX})",
    r"babel|polyfill|bluebird|\breact\b|\bvue\b|小程序",
)
CONNECTIVE = any_of(
    r"(?:and|then|finally|lastly|first(?:ly)?|next|followed by|after that|y|luego|después|finalmente|и|затем|потом)\b",
    "然后|接着|最后|首先|其次|之后|随后|以及|[和再先及与]|输出|打印",
)
WAIT = (
    r"(?:(?:after|wait|in|at|about|约|大约|隔|等待?|过了?|延迟|第)\s*+){0,6}[\d.一两二三四五]{1,12}\s*+(?:ms|s|secs?|seconds?|秒钟?|毫秒)(?![a-z])"
    r"\s*+(?:later|delay|pause|[之以]?后|时)?"
)
TIMES = re.compile(
    r"\(?\s*+(?:(?P<word>twice|thrice)|[x×*]\s?(?P<after>\d{1,4})|(?P<count>\d{1,4}|two|three|four|five|ten|[两二三四五六十])\s*(?:times|[个次遍]))\s*\)?",
    re.IGNORECASE,
)
COUNTS = {"twice": 2, "thrice": 3, "two": 2, "three": 3, "four": 4, "five": 5, "ten": 10}
COUNTS |= {"两": 2, "二": 2, "三": 3, "四": 4, "五": 5, "六": 6, "十": 10}
# A word after the last value that is no further value.
AFTERWORD = any_of(r"(?:[a-z]+ly|instead|too|here|again|etc|ok|now|later|first|last)\b")
# Between two pieces of one answer.
GOES_ON = any_of(
    WAIT,
    r"\b(?:then|later|finally|followed by|a second|затем|потом|luego|después)\b",
    "然后|接着|最后|之后|随后|その後",
)
END_OF_ANSWER = re.compile(
    r"[。！；]|[.!](?:\s|$)|[,，]\s*(?:since|because|as|which|so|因为|这|原因|其中|而|可见|可以|所以)"
    "|の順|です|になり|と表示|と出力|입니다|순서|순으로|的顺序"
)
ERROR = any_of(r"(?:uncaught|throws?|error|unhandled)\b", "报错|抛出|错误|异常|ошибка")
# A printed line that only sets off the others, and is seldom copied into an answer.
TITLE = re.compile(r"[:：]\s*$|^\s*[-=*#~_]+(?![-\d]|Infinity)|[-=*]{3}")
SAMPLE = any_of(r"\b(?:sample|input|example)\b", "输入|样例|示例")
GIVES_INPUT = any_of(r"\W*(?:input|输入)\s*[:：]")
CLICK = ("click", "点击", "點擊", "单击", "クリック", "클릭", "клик")
# The text of a web page's button, pasted with the code.
COPY_BUTTONS = ("复制代码", "Copy", "Copy code", "代码解读", "运行")

# In the code's comments: a gap for the reader, and something left out or said twice.
TO_FILL_IN = any_of(r"(?-i:TODO)|\byour (?:code|regexp)|/\*\s*\?")
_GAP = r"\.{2,}|…|省略|TODO|.{0,20}\bcode (?:goes )?here"
ELISION = any_of(
    _GAP,
    "同上|相当于|(?:上面.{0,6})?等[价同]于|(?:或者?|or)[:：]?$|.{0,6}(?:提升|编译)之?后",
    r"equivalent|same as|after hoisting|.{0,24}\b(?:(?:interpreted|treated) as|(?:becomes|behaves (?:like|as))\W*$)",
)
# In code: a comment that stands for the body of a function.
STUB = re.compile(rf"(?:^|\{{)[ \t]*(?://|/\*)[ \t]*(?:{_GAP})", re.IGNORECASE | re.MULTILINE)

# Runtimes.
NODE = re.compile(r"(?<![a-z])node(?![a-z_])|nodejs", re.IGNORECASE)
BROWSER = re.compile(r"browser|chrom|devtools|浏览器|瀏覽器|谷歌|браузер|navegador|ブラウザ|브라우저", re.IGNORECASE)
CHROMIUM = re.compile(
    r"chrom|(?<![a-z])(?:edge|v8)(?![a-z])|谷歌|(?:all|most|other) browsers|(?:所有|其他)浏览器", re.IGNORECASE
)
FIREFOX = re.compile(_FIREFOX, re.IGNORECASE)
MODULE = re.compile(r"\.mjs\b|(?<![a-z])esm(?![a-z])|es ?modules?|es ?模块", re.IGNORECASE)
COMMONJS = re.compile(r"\.cjs\b|commonjs|(?<![a-z])cjs(?![a-z])", re.IGNORECASE)
VERSION = re.compile(
    r"(node(?:\.?js)?|chrome|(?<![a-z])v(?!8\b))\W{0,4}(?:版本|version)?\W{0,3}v?(\d{1,4})", re.IGNORECASE
)
OLDER = re.compile(r"before|below|prior|earlier|older|under|<|[之以]前|以下|[低小]于|до\b", re.IGNORECASE)
OLD_VERSION = re.compile(
    r"(?:old(?:er)?|earlier|legacy) (?:version|node|chrome|v8)|[旧老低]版|早期|旧规范", re.IGNORECASE
)
# A heading or a column's title that names a runtime and nothing else: "In Node 11+", "浏览器环境".
RUNTIME_TITLE = re.compile(
    rf"[#*\s]{{0,9}}(?:(?:in|on|в|en) (?:the |a |el )?|在 ?)?"
    rf"(?:node(?:\.?js)?|{BROWSER.pattern}|{_FIREFOX}|commonjs|esm|es modules?)[esе]?"
    r"(?:[-\s\d.+<>=≤≥*:：()（）vx]|and|later|earlier|环境|版本|浏览器|[中下里及]|[之以][前后上下]|では?|에서){0,24}",
    re.IGNORECASE,
)
