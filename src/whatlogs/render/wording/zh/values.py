SENTENCES: dict[str, str] = {
    "var-is-hoisted.unset": (
        "第 {line} 行读取 {name} 时它还没有赋值。第 {declared} 行的 var 已经提升，值是 undefined。"
    ),
    "var-is-hoisted.hides": (
        "第 {line} 行的 {name} 是第 {declared} 行用 var 声明的那个，它提升到函数顶部，遮蔽了第 {outer} 行的 "
        "{name}。\n"
        "此时还没有赋值，所以是 undefined。"
    ),
    "var-ignores-blocks.outside": (
        "第 {declared} 行的 var {name} 在块外仍然有效，所以第 {line} 行读到的是第 {written} 行留下的 {value}。"
    ),
    "function-is-hoisted.early": "第 {declared} 行的函数声明已经提升，所以第 {line} 行就能使用 {name}。",
    "function-is-hoisted.last": (
        "{name} 在第 {other} 行和第 {declared} 行各声明了一次，提升后以最后一个为准，第 {line} 行拿到的就是它。"
    ),
    "function-is-hoisted.over-var": (
        "第 {line} 行的 {name} 还是第 {declared} 行提升上来的函数：第 {other} 行的 var 此时还没有给它赋值。"
    ),
    "function-is-hoisted.over-parameter": (
        "第 {declared} 行的函数 {name} 提升后覆盖了同名参数，所以第 {line} 行拿到的是函数。"
    ),
    "function-is-hoisted.overwritten": (
        "第 {declared} 行的函数 {name} 先提升，随后被第 {written} 行的赋值覆盖，第 {line} 行拿到的是赋值后的值。"
    ),
    "temporal-dead-zone.early": "第 {line} 行使用 {name} 时，第 {declared} 行的声明还没有完成初始化。",
    "temporal-dead-zone.hides": (
        "第 {line} 行的 {name} 指的是第 {declared} 行声明的那个，不是第 {outer} 行外层的。\n它此时还没有初始化。"
    ),
    "function-in-block.unset": (
        "{name} 声明在第 {declared} 行的块里。还没有执行到那一行，所以第 {line} 行读到 undefined。"
    ),
    "function-in-block.set": (
        "执行到第 {declared} 行时，块里的 {name} 被同步到块外。第 {line} 行读到的是块外的那个，值为 {value}。"
    ),
    "function-name-is-read-only.ignored": (
        "第 {line} 行的 {code} 没有生效：{name} 是函数表达式自己的名字，仍然指向这个函数。"
    ),
    "function-name-is-read-only.strict": "第 {line} 行给函数表达式自己的名字 {name} 赋值，严格模式下会报错。",
    "closure-shares-variable.timers": (
        "{value} 是定时器回调执行时，在第 {line} 行读到的 {name}。\n"
        "{total} 个定时器共用 var 声明的同一个 {name}，回调执行之前，循环已经把它改成了 {value}。"
    ),
    "closure-shares-variable.timers-two": (
        "{value} 是定时器回调执行时，在第 {line} 行读到的 {name}。\n"
        "两个定时器共用 var 声明的同一个 {name}，回调执行之前，循环已经把它改成了 {value}。"
    ),
    "closure-shares-variable.functions": (
        "{value} 是函数被调用时，在第 {line} 行读到的 {name}。\n"
        "{total} 个函数共用 var 声明的同一个 {name}，调用之前，循环已经把它改成了 {value}。"
    ),
    "closure-shares-variable.functions-two": (
        "{value} 是函数被调用时，在第 {line} 行读到的 {name}。\n"
        "两个函数共用 var 声明的同一个 {name}，调用之前，循环已经把它改成了 {value}。"
    ),
    "closure-shares-variable.loop": (
        "{value} 是函数执行时，在第 {line} 行读到的 {name}。\n"
        "循环的每一轮共用同一个 {name}，这时第 {written} 行已经把它改成了 {value}。"
    ),
    "closure-shares-variable.earlier-call": (
        "{name} 在多次调用之间一直保留。第 {line} 行读到的 {value}，是之前的调用在第 {written} 行留下的。"
    ),
    "closure-shares-variable.later-write": (
        "第 {line} 行在函数执行时才读取 {name}，而不是在定义时。这时第 {written} 行已经把它改成了 {value}。"
    ),
    "let-per-iteration.round": "第 {loop} 行的循环每一轮都有自己的 {name}。这个函数保存的是它那一轮的，值为 {value}。",
    "lexical-scope.caller": (
        "第 {line} 行的 {name} 是函数定义处外层、第 {declared} 行的那个，值为 {value}。\n"
        "第 {called} 行调用处虽然有第 {other} 行的 {name}，但函数访问不到它。"
    ),
    "inner-variable.inner": (
        "第 {written} 行改的是第 {inner} 行声明的内层 {name}。第 {line} 行读的是第 {declared} 行的另一个 {name}，"
        "值为 {value}。"
    ),
    "inner-variable.parameter": (
        "第 {written} 行改的是第 {inner} 行的参数 {name}。第 {line} 行读的是第 {declared} 行的另一个 {name}，"
        "值为 {value}。"
    ),
    "inner-variable.outside": "第 {declared} 行的 {name} 只在它所在的块或函数里有效，第 {line} 行访问不到。",
    "inner-variable.own-name": "{name} 是第 {declared} 行函数表达式的名字，只在函数内部有效，第 {line} 行访问不到。",
    "const-fixes-the-name.assigned": "第 {line} 行给 {name} 重新赋值，而它在第 {declared} 行是用 const 声明的。",
    "implicit-global.made": "第 {line} 行赋值的 {name} 没有声明过，于是成了全局变量。",
    "implicit-global.strict": "第 {line} 行赋值的 {name} 没有声明过，严格模式下会报错。",
    "global-object-property.lexical": (
        "第 {line} 行在 {holder} 上找 {key}。第 {declared} 行的 {key} 是用 let、const 或 class 声明的，不会挂到上面。"
    ),
    "global-object-property.module": (
        "第 {line} 行在 {holder} 上找 {key}。第 {declared} 行的 {key} 属于当前模块，不会挂到上面。"
    ),
    "arguments-alias.parameter": "第 {line} 行的 {code} 同时改变了对应的形参。",
    "arguments-alias.argument": "第 {line} 行的 {code} 同时改变了 {name}。",
    "arguments-alias.apart": (
        "第 {written} 行改了 {name}，但 {code} 没有跟着变。只有非严格模式、参数都是简单参数且传了这个实参时，"
        "两者才联动。"
    ),
    "default-only-for-undefined.used": "{name} 得到的是 undefined，所以用了第 {line} 行的默认值 {default}。",
    "default-only-for-undefined.passed-over": (
        "{name} 得到的是 {value}，不是 undefined，所以没有用第 {line} 行的默认值 {default}。"
    ),
    "this-plain-call.sloppy": "第 {line} 行的 {code} 是独立调用，前面没有对象，所以 this 是 {this}。",
    "this-plain-call.strict": "第 {line} 行的 {code} 是独立调用，函数又处于严格模式，所以 this 是 undefined。",
    "this-plain-call.sloppy-inline": "第 {line} 行的立即执行函数是独立调用，所以 this 是 {this}。",
    "this-plain-call.strict-inline": "第 {line} 行的立即执行函数是独立调用，又处于严格模式，所以 this 是 undefined。",
    "this-plain-call.detached": "第 {line} 行的 ({code}) 得到的只是函数本身，丢掉了对象，所以 this 是 {this}。",
    "this-plain-call.callback": "第 {line} 行传给 {api} 的只是函数本身，不带对象，所以调用时 this 是 {this}。",
    "this-plain-call.timer": "第 {line} 行传给 {api} 的只是函数本身，不带对象。Node 调用它时，this 是定时器对象。",
    "this-method-call.dot": "第 {line} 行的 {code} 是通过 {this} 调用的，所以 this 就是这个对象。",
    "this-arrow.inside": (
        "第 {arrow} 行的箭头函数不管怎么调用，用的都是外层函数（第 {outer} 行）的 this，也就是 {this}。"
    ),
    "this-arrow.top": "第 {arrow} 行的箭头函数外层没有普通函数，所以用的是顶层的 this，也就是 {this}。",
    "this-arrow.top-commonjs": (
        "第 {arrow} 行的箭头函数外层没有普通函数，所以用的是顶层的 this，在 CommonJS 里是 exports 对象。"
    ),
    "this-bound.given": "第 {line} 行的 {code} 把 this 指定为 {this}。",
    "this-bound.nothing": "第 {line} 行的 {code} 传入的 this 是 null 或 undefined，非严格模式下会换成 {this}。",
    "this-bound.bound": "第 {line} 行的 bind 把 this 固定为 {this}。",
    "this-bound.again": "第 {line} 行的第一次 bind 已经把 this 固定为 {this}，之后的 bind、call、apply 都改不了。",
    "this-new.fresh": "第 {line} 行的 {code} 创建了新对象，this 就是它。",
    "this-new.bound": "第 {line} 行的 {code} 用新对象作为 this，bind 绑定的 {bound} 被忽略。",
    "shared-reference.alias": "{name} 和第 {written} 行的 {other} 是同一个对象，所以 {code} 改的就是它。",
    "shared-reference.parameter": (
        "第 {written} 行的参数 {other} 和第 {line} 行的 {name} 是同一个对象，不是副本，所以 {code} "
        "也改到了调用方的对象。"
    ),
    "shared-reference.filled": "第 {line} 行的 fill 在每个位置放的都是同一个对象。",
    "shallow-copy.inner": (
        "第 {copied} 行只拷贝了第一层，{name} 和 {other} 仍是同一个对象。\n第 {written} 行的 {code} 改的就是它。"
    ),
    "shallow-copy.top": "第 {copied} 行拷贝之后，第一层是各自独立的，所以第 {written} 行的 {code} 不影响 {name}。",
    "assignment-rebinds.kept": (
        "第 {written} 行的 {code} 只是让那里的 {other} 指向了别的值，第 {line} 行的 {name} 仍是原来的对象。"
    ),
    "key-becomes-string.same": "第 {line} 行的 {code} 和第 {written} 行的 {other} 用的是同一个键：字符串 {key}。",
    "key-becomes-string.object": "第 {line} 行的 {code} 是对象，作为键时被转成了字符串 {key}。",
    "key-order.listed": "键的添加顺序是 {added}，而第 {line} 行得到的顺序是 {listed}。",
    "prototype-lookup.found": "{name} 自身没有 {key}，第 {line} 行沿原型链在 {holder} 上找到了它。",
    "prototype-lookup.deleted": (
        "第 {deleted} 行只删除了 {name} 自身的 {key}，第 {line} 行于是沿原型链找到了 {holder} 上的那个。"
    ),
    "prototype-lookup.listed": "第 {line} 行的 for…in 也会遍历继承的属性：{name} 从 {holder} 继承了 {key}。",
    "prototype-lookup.instance": "{name} 的原型链是 {chain}，{owner}.prototype 就在这条链上。",
    "prototype-lookup.no-instance": "{name} 的原型链是 {chain}，{owner}.prototype 不在这条链上。",
    "prototype-lookup.primitive": "第 {line} 行的 {name} 是原始值，而 instanceof 只检查对象的原型链。",
    "prototype-replaced.kept": "第 {written} 行重写了 {owner} 的 prototype，但 {name} 继承的仍然是旧的原型。",
    "static-or-instance.static": "{key} 是 {owner} 自身的属性，不在它的原型上，所以第 {line} 行的 {name} 访问不到。",
    "static-or-instance.instance": (
        "{key} 在 {name}.prototype 上，是给实例用的。第 {line} 行访问的是 {name} 本身，它没有这个属性。"
    ),
    "missing-is-undefined.property": "第 {line} 行的 {name} 没有 {key} 这个属性，所以读到 undefined。",
    "missing-is-undefined.argument": "第 {line} 行的 {code} 没有传 {name}，所以它是 undefined。",
    "not-enumerable.hidden": "{key} 不可枚举，所以第 {line} 行跳过了它。",
    "not-enumerable.symbol": "{key} 是 Symbol 键，所以第 {line} 行跳过了它。",
    "delete-removes-own-property.fixed": "第 {line} 行的 {code} 删除失败，返回 false：这个属性不可配置。",
    "delete-removes-own-property.variable": "{name} 是声明出来的变量，第 {line} 行的 delete 删不掉它，返回 false。",
    "delete-removes-own-property.global": (
        "{name} 不是脚本里用 var、let、const 声明的，所以第 {line} 行的 delete 返回 true。"
    ),
    "constructor-returns-object.object": (
        "构造函数在第 {returned} 行返回了对象 {value}，所以 {code} 得到的是它，而不是 this。"
    ),
    "constructor-returns-object.primitive": (
        "构造函数在第 {returned} 行返回的 {value} 不是对象，会被忽略，{code} 得到的仍是 this。"
    ),
    "plus-concatenates.steps": "第 {line} 行：{steps}",
    "converts-to-number.steps": "第 {line} 行：{steps}",
    "converts-to-number.update": "第 {line} 行的 {code} 先把原来的值转成数字：{steps}",
    "to-primitive.steps": "第 {line} 行：{steps}",
    "to-primitive.method": "第 {line} 行的 {code} 需要原始值，于是调用了第 {defined} 行的 {method}，得到 {value}。",
    "to-primitive.again": "第 {line} 行的 {code} 每转换一次就调用一次第 {defined} 行的 {method}，依次得到 {value}。",
    "to-primitive.unnamed": "第 {line} 行的 {code} 需要原始值，于是调用了第 {defined} 行的函数，得到 {value}。",
    "loose-equality.steps": "第 {line} 行：{steps}",
    "loose-equality.nullish": "第 {line} 行：{steps}\n有一边是 null 或 undefined 时，不做类型转换。",
    "strict-equality.types": "第 {line} 行：{steps}\n两边类型不同，而严格比较不像 == 那样做类型转换。",
    "truthiness.truthy": "第 {line} 行判断的 {value} 是真值。",
    "truthiness.falsy": "第 {line} 行判断的 {value} 是假值。",
    "compared-by-identity.different": "第 {line} 行 {code} 的两边是两个不同的对象。",
    "compared-by-identity.same": "第 {line} 行 {code} 的两边是同一个对象。",
    "compared-by-identity.symbols": "第 {line} 行 {code} 的两边是两个 Symbol，即使描述相同也不相等。",
    "compared-by-identity.wrapper": "第 {line} 行的 {code} 里，{value} 是对象，不会和原始值严格相等。",
    "compared-by-identity.searched": "第 {line} 行的 {method} 按引用比较：里面已有的 {value} 是另一个对象。",
    "nan-equals-nothing.compared": "第 {line} 行：{steps}",
    "nan-equals-nothing.searched": "第 {line} 行的 {method} 用 === 比较，所以永远找不到 NaN。",
    "strings-compare-by-character.steps": "第 {line} 行：{steps}\n两边都是字符串，不会转成数字。",
    "parsing-reads-a-prefix.steps": "第 {line} 行：{steps}",
    "float-rounding.inexact": "第 {line} 行的 {code} 得到的是 {value}，而不是 {exact}。",
    "typeof-quirk.null": '第 {line} 行的 typeof null 是 "object"，尽管 null 并不是对象。',
    "typeof-quirk.nan": '第 {line} 行的值是 NaN，它的类型是 "number"。',
    "typeof-quirk.array": '第 {line} 行的 {code} 是数组，typeof 对数组返回 "object"。',
    "typeof-quirk.wrapper": '第 {line} 行的 {code} 是包装对象，不是原始值，所以 typeof 返回 "object"。',
    "typeof-quirk.class": '第 {line} 行的 {code} 是类，typeof 对类返回 "function"。',
    "typeof-quirk.twice": '第 {line} 行的 {code} 得到字符串 {value}，再 typeof 一次就是 "string"。',
    "typeof-quirk.undeclared": '第 {line} 行的 {code} 并不存在，typeof 对此返回 "undefined"，不会报错。',
    "sort-compares-strings.numbers": (
        '第 {line} 行排序时没有传比较函数，按字符串比较 "{first}" 小于 "{second}"，所以 {first} 排在 {second} 前面。'
    ),
    "callback-gets-extra-arguments.radix": "第 {line} 行的 map 把下标也传了进去，parseInt 把它当成进制：\n{calls}",
    "array-holes.read": "第 {line} 行的 {code} 是空位，读出来是 undefined。",
    "array-holes.made": "第 {line} 行的 {code} 让 length 变成 {length}，中间留下了空位。",
    "array-holes.deleted": "第 {line} 行的 {code} 只留下一个空位，length 不变。",
    "array-holes.constructed": "第 {line} 行的 {code} 创建的是长度为 {length}、全是空位的数组。",
    "array-holes.skipped": "第 {line} 行的 {method} 跳过了 {value} 里的空位，不会对它们调用回调。",
    "array-length.set": "第 {line} 行的 {code} 直接改变了数组：长度变小会丢掉元素，变大则会留下空位。",
    "array-length.named": "{key} 不是数组下标，第 {line} 行的 {code} 只是设置了普通属性，length 不变。",
    "method-result.length": "第 {line} 行的 {method} 返回的是新长度 {value}，不是数组。",
    "method-result.nothing": "第 {line} 行的 {method} 总是返回 undefined。",
    "method-result.removed": "第 {line} 行的 {method} 返回的是被删除的元素 {value}。",
    "method-result.unused": "第 {line} 行的 {method} 不会修改 {name}，它的返回值又没有保存下来。",
    "json-loses-values.dropped": "第 {line} 行的 JSON.stringify 丢掉了值为 {value} 的 {key}。",
    "json-loses-values.null": "第 {line} 行的 JSON.stringify 把 {value} 写成了 null。",
    "evaluation-order.operand": (
        "第 {line} 行先取到了 {name} 的值 {value}；之后第 {written} 行把它改成 {later}，但计算用的仍是 {value}。"
    ),
    "evaluation-order.target": (
        "第 {line} 行先确定了 .{key} 属于哪个对象，之后右边才让 {name} 指向别处。\n"
        "所以 {key} 加在了旧对象上，而不是新的 {name} 上。"
    ),
    "finally-overrides.return": (
        "第 {earlier} 行的 {code} 先执行，但随后 finally 在第 {line} 行返回 {value}，把它覆盖了。"
    ),
    "semicolon-inserted.return": (
        "第 {line} 行的 return 后面换了行，自动插入分号，所以返回的是 undefined，而不是下一行的内容。"
    ),
    "semicolon-inserted.runs-on": (
        "第 {line} 行以 {bracket} 开头，前面又没有分号，所以它和上一行的 {code} 连成了一句。"
    ),
    "no-return-value.end": "第 {line} 行的函数没有执行 return 就结束了，所以结果是 undefined。",
    "no-return-value.braces": "第 {line} 行箭头函数的花括号是函数体，里面没有 return，所以结果是 undefined。",
    "skipped-link.no-function": "第 {line} 行传给 then 的 {handler} 不是函数，发生值穿透，{value} 原样传了下去。",
    "logical-gives-operand.and-left": "第 {line} 行的 {code} 里，{left} 是假值，直接返回它。",
    "logical-gives-operand.and-right": "第 {line} 行的 {code} 里，{left} 是真值，所以返回右边的 {value}。",
    "logical-gives-operand.or-left": "第 {line} 行的 {code} 里，{left} 是真值，直接返回它。",
    "logical-gives-operand.or-right": "第 {line} 行的 {code} 里，{left} 是假值，所以返回右边的 {value}。",
    "logical-gives-operand.nullish-left": "第 {line} 行的 {code} 里，{left} 不是 null 或 undefined，直接返回它。",
    "logical-gives-operand.nullish-right": "第 {line} 行的 {code} 里，左边是 {left}，所以返回右边的 {value}。",
    "postfix-gives-old-value.old": "第 {line} 行的 {code} 返回的是改变之前的值 {value}。",
    "closure-shares-variable.outlived": (
        "第 {called} 行的调用虽然已经返回，但闭包还保留着那次调用自己的 {name}，第 {line} 行读到的是 {value}。"
    ),
    "key-becomes-string.indices": "第 {line} 行的 for…in 遍历的是 {name} 的键（字符串），不是元素。",
    "no-return-value.log": "第 {line} 行 log 的返回值是 undefined，而不是它打印的内容。",
    "no-return-value.bare": "第 {line} 行的 return 后面没有值，所以结果是 undefined。",
    "prototype-lookup.wrapped": "{name} 是原始值，第 {line} 行在它的包装对象的原型链上找到了 {key}。",
    "comma-gives-last.last": "第 {line} 行的 ({code}) 只返回最后一项 {value}。",
    "write-ignored.primitive": "第 {line} 行的 {code} 没有生效：{name} 是原始值，不能设置属性。",
    "write-ignored.primitive-strict": "第 {line} 行的 {code} 在严格模式下报错：{name} 是原始值，不能设置属性。",
    "write-ignored.getter": "第 {line} 行的 {code} 没有生效：{key} 只有 getter，没有 setter。",
    "write-ignored.getter-strict": "第 {line} 行的 {code} 在严格模式下报错：{key} 只有 getter，没有 setter。",
    "write-ignored.read-only": "第 {line} 行的 {code} 没有生效：{key} 是只读属性。",
    "write-ignored.read-only-strict": "第 {line} 行的 {code} 在严格模式下报错：{key} 是只读属性。",
    "write-ignored.frozen": "第 {line} 行的 {code} 没有生效：{name} 已被锁定，{key} 是只读的。",
    "write-ignored.frozen-strict": "第 {line} 行的 {code} 在严格模式下报错：{name} 已被锁定，{key} 是只读的。",
    "write-ignored.closed": "第 {line} 行的 {code} 没有生效：{name} 不能再添加属性。",
    "write-ignored.closed-strict": "第 {line} 行的 {code} 在严格模式下报错：{name} 不能再添加属性。",
    "async-returns-promise.settled": "第 {line} 行是 async 函数，调用它得到的是 Promise，不是返回值本身。",
    "async-returns-promise.pending": "第 {line} 行是 async 函数，调用它得到的是 Promise，此时状态还没有确定。",
    "generator-finishes.returned": "生成器以 {value} 结束，所以第 {line} 行的 {method} 得到这个值，done 为 true。",
    "generator-finishes.finished": "生成器已经结束，所以第 {line} 行的 {method} 得到 undefined，done 为 true。",
    "set-holds-each-once.repeated": "第 {line} 行重复加入了 {value}，Set 只保留一个。",
    "this-arrow.arguments": "箭头函数也没有自己的 arguments，而第 {line} 行外层没有普通函数。",
    "missing-is-undefined.pattern": "第 {line} 行的 {code} 没有给 {name} 传参，而 undefined 不能解构。",
    "delete-removes-own-property.removed": "第 {line} 行执行 {code} 之后，这个属性就不存在了。",
    "missing-is-undefined.setter": "{key} 只有 setter，没有 getter，所以第 {line} 行读到 undefined。",
    "static-or-instance.both": "第 {line} 行取的是 {name} 自身的 {key}，原型上的同名方法是给实例用的。",
    "prototype-lookup.own": "第 {line} 行的 {name} 自身就有 {key}，遮蔽了 {holder} 上的同名方法。",
    "write-ignored.string": "第 {line} 行的 {code} 没有生效：字符串是不可变的。",
    "write-ignored.string-strict": "第 {line} 行的 {code} 在严格模式下报错：字符串是不可变的。",
    "write-ignored.shallow": "第 {line} 行的 {code} 生效了：锁定对象只管第一层，里面的 {name} 不受影响。",
    "const-fixes-the-name.changed": ("第 {line} 行的 {code} 改的是对象内容，没有给 {name} 重新赋值，const 不限制。"),
    "array-length.spliced": "第 {line} 行的 splice 在循环中缩短了数组，后面的元素都会前移。",
    "method-result.empty": "第 {line} 行的 {method} 没有收到参数，所以返回初始值 {value}。",
    "default-only-for-undefined.fresh": (
        "{name} 得到的是 undefined，所以第 {line} 行的默认值 {default} 为这次调用新建了一个对象。"
    ),
    "this-arrow.ignores": "第 {line} 行的 {code} 改变不了第 {arrow} 行箭头函数的 this，它仍然是 {this}。",
    "generator-finishes.looped": "第 {line} 行的循环遍历过这个生成器，即使提前退出，循环也会关闭它。",
    "this-new.target": "第 {line} 行的 new.target 是被 new 调用的构造函数 {value}。",
    "this-new.no-target": "函数不是用 new 调用的，所以第 {line} 行的 new.target 是 undefined。",
    "missing-is-undefined.optional": ("{name} 是 {value}，所以第 {line} 行的 ?. 到此为止，得到 undefined。"),
    "last-duplicate-wins.key": "第 {line} 行重复写了键 {key}，后面的值覆盖了前面的。",
    "last-duplicate-wins.parameter": "第 {line} 行的参数 {name} 重名了，以最后一个为准。",
    "rest-collects-arguments.rest": "第 {line} 行的 ...{name} 把剩余的实参收集成了数组 {value}。",
    "tag-gets-the-pieces.called": "第 {line} 行的标签模板其实是函数调用：{name}({values})。",
    "switch-falls-through.ran-on": ("switch 从第 {entered} 行进入，中间没有遇到 break，于是一直执行到第 {line} 行。"),
    "missing-is-undefined.unassigned": "第 {declared} 行声明 {name} 时没有给初始值，第 {line} 行读取时它还没被赋过值。",
    "missing-is-undefined.element": "第 {line} 行解构时，数组里没有元素留给 {name}，所以它是 undefined。",
    "this-arrow.outer-arguments": "箭头函数没有自己的 arguments，第 {line} 行读到的是外层函数（第 {outer} 行）的。",
    "this-arrow.prototype": "第 {line} 行的 {name} 是箭头函数，不能当构造函数，所以没有 prototype 属性。",
    "this-arrow.new": "第 {line} 行的 {name} 是箭头函数，不能用 new 调用。",
    "lexical-scope.property": "第 {line} 行单写 {name} 是在查找变量。要取对象的属性 {value}，得写 this.{name}。",
    "lexical-scope.default-parameter": "第 {line} 行默认值里的 {name} 是参数，不是第 {outer} 行外层的 {name}。",
    "lexical-scope.default-body": "第 {line} 行的默认值看不到函数体在第 {inner} 行声明的 {name}。",
    "inner-variable.hides": (
        "第 {line} 行的 {name} 是第 {declared} 行声明的那个，值为 {value}，它遮蔽了第 {outer} 行外层的 {name}。"
    ),
    "inner-variable.body": (
        "第 {written} 行改的是参数 {name}。有默认值时参数自成一个作用域，所以第 {line} 行读到的是另一个变量，"
        "即第 {declared} 行的 var。"
    ),
    "assignment-rebinds.copy": (
        "参数 {other} 拿到的只是 {name} 的值的副本，所以第 {line} 行的 {code} 没有改变调用方的变量。"
    ),
    "to-primitive.called": "第 {line} 行的 {code} 需要原始值，于是调用了对象的 {method}。",
    "method-result.went-on": "第 {returned} 行的 return 只结束了回调的那一次调用，第 {line} 行的 forEach 还会继续。",
    "finally-overrides.after-return": (
        "第 {earlier} 行的 return 已经执行，但离开函数之前还要先执行第 {line} 行的 finally。"
    ),
    "finally-overrides.after-error": (
        "第 {earlier} 行的语句抛出了错误，但错误向外传播之前还要先执行第 {line} 行的 finally。"
    ),
    "errors-become-rejections.recovered": (
        "第 {line} 行的 {method} 处理了拒绝，也没有再抛错，所以它返回的 Promise 是成功状态。"
    ),
    "errors-become-rejections.executor": (
        "错误是在第 {line} 行的 new Promise 里抛出的，所以只会让这个 Promise 被拒绝，外面的代码照常执行。"
    ),
    "then-on-pending.printed": "第 {line} 行的 {method} 返回一个新的 Promise。前一个还没有敲定，所以它仍是 pending。",
    "then-on-settled.printed": (
        "第 {line} 行的 {method} 返回一个新的 Promise。它要等微任务来敲定，所以此时仍是 pending。"
    ),
    "executor-is-synchronous.printed": (
        "传给第 {line} 行 new Promise 的函数立即执行并调用了 resolve，所以这个 Promise 已经是 fulfilled。"
    ),
    "json-loses-values.to-json": (
        "第 {line} 行的 JSON.stringify 序列化的是 toJSON（第 {defined} 行）的返回值，而不是对象本身。"
    ),
    "nan-equals-nothing.same-value": "和 === 不同，第 {line} 行的 Object.is 认为 NaN 与 NaN 相同。",
    "strict-equality.zeros": "第 {line} 行的 Object.is 会区分 0 和 -0，而 === 认为它们相等。",
    "float-rounding.literal": "第 {line} 行的 {code} 超出了 Number 的精度，被舍入成了 {value}。",
    "prototype-lookup.super": "第 {line} 行的 super.{key} 是沿原型链往上找的，所以看不到对象自身的 {key}。",
    "compared-by-identity.symbol-keys": (
        "第 {line} 行的对象有两个看起来都是 {key} 的键。每个 Symbol 都是唯一的，所以它们互不影响。"
    ),
    "strict-equality.switch": "switch 按 === 比较，所以 {value} 匹配不上第 {line} 行的 case {test}。",
    "pattern-picks-parts.rest": "第 {line} 行的 ...{name} 收集了解构剩下的部分：{value}。",
    "pattern-picks-parts.position": "第 {line} 行的数组解构按位置取值：{name} 取的是下标 {index} 的那一项。",
    "pattern-picks-parts.right-first": "第 {line} 行先算出右边的整个数组，再按位置逐个赋值。",
    "pattern-picks-parts.key": "第 {line} 行的对象解构按键名取值：把属性 {key} 赋给 {name}。",
    "pattern-picks-parts.argument": "第 {line} 行的解构只从一个实参 {value} 上读取 {key}，得到的是 undefined。",
    "pattern-picks-parts.renamed": (
        "第 {line} 行的解构里，{key} 只是键名，值赋给了 {name}，并没有为第 {read} 行声明变量 {key}。"
    ),
    "spread-expands.nothing": "第 {line} 行把 {value} 展开到对象里，不会添加属性，也不会报错。",
    "spread-expands.characters": "字符串是可迭代的，所以第 {line} 行的 ...{name} 会展开成一个个字符。",
    "spread-expands.items": "第 {line} 行的 ...{name} 把其中每一项依次放进新数组。",
    "spread-expands.properties": "第 {line} 行的 ...{name} 把它自身的可枚举属性复制到新对象里。",
    "generator-pauses.sent": "第 {line} 行 yield 表达式的值，是让它恢复执行的那次 next 传入的参数：{value}。",
    "generator-pauses.paused": "第 {line} 行的调用只让生成器执行到第 {yielded} 行的 yield，产出 {value}。",
    "generator-pauses.delegated": "第 {line} 行的 yield* 逐个产出其中的每一项，而不是整个对象。",
    "then-passes-result.returned": "回调在第 {line} 行返回 {value}，下一个环节收到的就是它。",
    "then-passes-result.promise": "第 {line} 行返回的是 Promise，所以后续环节会等它敲定，拿到它的结果。",
    "then-passes-result.error": "第 {line} 行是 return 了错误对象而不是 throw，所以 Promise 是成功状态，不会被拒绝。",
    "then-passes-result.finally": "第 {line} 行的 finally 把之前的结果原样传下去，它的回调返回的值会被忽略。",
    "then-passes-result.no-argument": "finally 不会给第 {line} 行的回调传参，所以 {name} 是 undefined。",
    "async-returns-promise.returned": "async 函数在第 {line} 行返回 {value}，它返回的 Promise 就以这个值兑现。",
    "errors-become-rejections.thrown": "第 {line} 行的 throw 让 Promise 被拒绝，错误交给后面最近的拒绝处理函数。",
    "throw-skips-to-catch.caught": "第 {thrown} 行抛出了错误，于是 try 就此中断，转而执行第 {line} 行的 catch。",
    "only-functions-are-called.value": "第 {line} 行的 {name} 是 {value}，不是函数，不能调用。",
    "access-runs-code.getter": "每次读取 {code}（如第 {line} 行）都会重新执行第 {defined} 行的 getter。",
    "access-runs-code.setter": "第 {line} 行给 {code} 赋值，执行的是第 {defined} 行的 setter。",
    "access-runs-code.proxy": "第 {line} 行的 {code} 访问的是 Proxy，所以会执行第 {defined} 行的拦截函数。",
    "length-counts.declared": "第 {line} 行 {name} 的 length 是它的形参个数，与实参无关。",
    "length-counts.cut-short": "第 {line} 行 {name} 的 length 只计算第一个默认值或剩余参数之前的形参。",
    "length-counts.units": "第 {line} 行 {name} 的 length 数的是 UTF-16 码元，其中有的字符占不止一个。",
    "regexp-keeps-position.resumed": (
        "这个正则会保留 lastIndex，所以第 {line} 行的 {method} 从下标 {index} 开始匹配，而不是从头开始。"
    ),
    "operator-precedence.grouped": "按运算符的优先级和结合性，第 {line} 行相当于 {code}",
    "leading-zero-is-octal.literal": "第 {line} 行的 {code} 以 0 开头，是八进制，即 {value}。",
    "method-result.in-place": "第 {line} 行的 {method} 会修改原数组，返回的也是这个数组本身。",
    "method-result.copies": "第 {line} 行的 {method} 返回新数组，不改变原数组。",
    "method-result.slices": "第 {line} 行的 {method} 从起点截取到终点之前（不含终点），得到 {value}。",
    "method-result.takes-end": "第 {line} 行的 {method} 从原数组移除一个元素，并返回它：{value}。",
    "method-result.maps": "第 {line} 行的 map 用回调对每个元素的返回值组成新数组。",
    "method-result.filters": "第 {line} 行的 filter 把回调返回真值的那些元素组成新数组。",
    "method-result.finds": "第 {line} 行的 find 返回第一个满足条件的元素，没有则返回 undefined。",
    "method-result.first-index": "第 {line} 行的 {method} 返回第一个匹配项的下标（从 0 开始），找不到则返回 -1。",
    "method-result.reduces": "第 {line} 行的 reduce 把回调每次的返回值传给下一次调用，最后得到 {value}。",
    "method-result.no-start": "第 {line} 行的 reduce 没有初始值，所以第一次调用收到的是前两个元素。",
    "method-result.flattens": "第 {line} 行的 flat 只展开参数指定的层数，默认一层。",
    "method-result.joins": "第 {line} 行的 join 只在元素之间加分隔符，空位、null 和 undefined 都当作空串。",
    "method-result.from-end": "第 {line} 行的 at 从 0 开始数，负数下标则从末尾往前数。",
    "method-result.pads": "第 {line} 行的 {method} 的参数是补齐后的总长度，字符串够长就不再填充。",
    "method-result.splits": "第 {line} 行的 split 在每个分隔符处切开字符串；分隔符为空串时逐字符切开。",
    "method-result.fixed": "第 {line} 行的 toFixed 按二进制存储的实际值舍入，返回的是字符串 {value}。",
    "method-result.assigns": (
        "第 {line} 行的 Object.assign 把各个自有的键（数组则是下标）复制到第一个参数上并返回它，"
        "同名的值会被后面的整个替换。"
    ),
    "method-result.own-keys": "第 {line} 行的 Object.{method} 用自身的可枚举属性生成数组，其中的键都是字符串。",
    "method-result.from": "第 {line} 行的 Array.from 依次取出可迭代对象的每一项；类数组则取 length 以内的每个下标。",
    "method-result.unconverted": "第 {line} 行的 Number.{method} 不做类型转换，参数不是数字就返回 false。",
    "method-result.raw": "第 {line} 行的 String.raw 不处理转义，反斜杠会原样保留。",
    "method-result.boolean-comparator": (
        "第 {line} 行 {method} 的比较函数返回的是布尔值，永远不是负数，所以结果取决于引擎。"
    ),
    "method-result.pairs": "第 {line} 行的 {method} 比较哪些元素、按什么顺序比较，标准没有规定，由各引擎决定。",
    "method-result.no-elements": "数组是空的，所以第 {line} 行的 {method} 不调用回调，直接返回 {value}。",
    "method-result.keeps-truthy": (
        '第 {line} 行的 filter(Boolean) 会去掉所有假值：false、0、""、null、undefined 和 NaN。'
    ),
    "method-result.swaps": "第 {line} 行 substring 的第一个参数更大，所以两个参数会被交换。",
    "method-result.first-only": "第 {line} 行的 replace 按字符串查找时，只替换第一处。",
    "method-result.array-like": "第 {line} 行的 push 也能用于普通对象：它以 length 为下标写入，再把 length 加大。",
    "method-result.tests-text": "第 {line} 行的 test 会先把参数转成字符串，null 和 undefined 也不例外。",
    "method-result.rounds-up": "第 {line} 行的 Math.round 遇到 .5 时向正无穷取整，所以得到 {value}。",
    "method-result.listed-keys": "第 {line} 行 JSON.stringify 的第二个参数是数组，只有其中列出的键会被输出。",
    "method-result.quotes": "第 {line} 行的 JSON.stringify 会给字符串加上引号，引号也是结果的一部分。",
    "key-becomes-string.asked": '对象的键都是字符串，所以第 {line} 行查的其实是键 "{value}"。',
    "key-becomes-string.in": "第 {line} 行的 in 判断的是 {name} 有没有下标 {value}，而不是有没有这个值。",
    "prototype-lookup.not-own": "{key} 是从 {holder} 继承来的，所以第 {line} 行的 hasOwnProperty 返回 false。",
    "prototype-lookup.in": "第 {line} 行的 in 也会查原型链，在 {holder} 上找到了 {key}。",
    "prototype-lookup.link": "第 {line} 行的 {code} 是 {name} 的原型，即 {holder}。",
    "prototype-lookup.end": "第 {line} 行的 {code} 是 null：原型链到 {name} 为止。",
    "prototype-lookup.not-deleted": (
        "第 {deleted} 行的 delete 删不掉 {name} 继承来的属性，第 {line} 行沿原型链在 {holder} 上找到了 {key}。"
    ),
    "prototype-lookup.not-a-function": (
        "{key} 在 Function.prototype 上，而它不在 {name} 的原型链上，所以第 {line} 行找不到。"
    ),
    "strict-equality.searched": "第 {line} 行的 {method} 不做类型转换，所以 {value} 匹配不上 {other}。",
    "strict-equality.same-zero": "在第 {line} 行的 {code} 中，0 和 -0 被认为相等。",
    "shallow-copy.deep": "第 {line} 行对 {name} 做的是深拷贝：和展开不同，内层对象也不与原对象共享。",
    "this-new.super": "父类的构造函数是执行到第 {line} 行的 super() 时才运行的。",
    "this-new.before-super": "第 {line} 行在 super() 返回之前就用了 this。子类的实例要先由父类构造出来。",
    "this-bound.not-called": "第 {line} 行的 bind 不会调用函数，只是返回一个新函数。",
    "json-loses-values.date": "JSON 没有日期类型，所以经过第 {line} 行之后，{key} 里的 Date 就不再是 Date 了。",
    "json-loses-values.emptied": "第 {line} 行的 JSON.stringify 把 {key} 写成了空对象：Map、Set 和正则都是如此。",
    "var-is-hoisted.in": (
        "第 {declared} 行的 var 被提升，代码执行前 {name} 就已是 window 的属性，所以第 {line} 行的 in 为 true。"
    ),
    "var-is-hoisted.parameter": (
        "第 {declared} 行的 var 不会新建 {name}：它就是那个形参，在第 {line} 行仍是调用时得到的值。"
    ),
    "var-is-hoisted.again": "var 允许重复声明：第 {line} 行只是给第 {declared} 行的那个 {name} 重新赋值。",
    "var-is-hoisted.assigned": "第 {declared} 行的 var 被提升到作用域顶部，所以第 {line} 行赋值的就是这个 {name}。",
    "function-is-hoisted.hides": (
        "第 {inner} 行的函数声明被提升，{name} 成了局部变量，所以第 {written} 行没有改到第 {declared} 行的 {name}。"
    ),
    "inner-variable.declared": (
        "第 {inner} 行声明的是另一个内层的 {name}。第 {line} 行读到的是第 {declared} 行的 {name}，值为 {value}。"
    ),
    "lexical-scope.outer": "函数自己没有 {name}，所以第 {line} 行沿作用域链用到了外层第 {declared} 行的那个。",
    "assignment-rebinds.value": "{other} 拿到的只是 {name} 的值的副本，所以第 {line} 行的 {code} 没有改变 {name}。",
    "converts-to-number.bitwise": "位运算按 32 位整数进行，所以第 {line} 行丢掉了 {value} 的小数部分。",
    "typeof-quirk.function": '第 {line} 行的 {code} 可以被调用，所以 typeof 的结果是 "function"。',
    "typeof-quirk.object": '不管属于哪个类，第 {line} 行 typeof {code} 的结果都是 "object"。',
    "postfix-gives-old-value.new": "第 {line} 行的 {code} 先改变变量，再返回新值 {value}。",
    "global-object-property.stringified": (
        "全局的 name 就是 window.name，它只能存字符串，所以第 {line} 行赋的 {given} 变成了 {value}。"
    ),
    "global-object-property.built-in": "window 自带 {key} 属性，所以第 {line} 行得到的是 {value}，而不是 undefined。",
    "global-object-property.var": (
        "第 {declared} 行顶层的 var 会成为 window 的属性，所以第 {line} 行能在 window 上读到 {key}。"
    ),
    "shared-reference.receiver": "{name} 和 {other} 是同一个对象，而 {other} 的方法在第 {written} 行执行了 {code}。",
    "last-duplicate-wins.spread": "第 {line} 行展开的对象里也有键 {key}，后面的值覆盖了前面的。",
    "this-bound.partial": "bind 已经预先固定了前面的参数 {values}，第 {line} 行调用时传的参数排在它们后面。",
    "prototype-lookup.shared": (
        "{name} 自身没有 {key}。它是 {holder} 上的同一个对象，被所有继承者共享，第 {written} 行的 {code} 修改了它。"
    ),
    "assignment-rebinds.element": "第 {line} 行的 {code} 只改了回调的参数，没有改 {name} 里的元素。",
    "float-rounding.by-zero": "数字是浮点数，除以 0 不会报错：第 {line} 行的 {code} 得到 {value}。",
    "generator-finishes.closed": "第 {line} 行的 return 之后生成器就彻底结束了，它返回 {value}，done 为 true。",
    "method-result.adds": "第 {line} 行的 unshift 把参数插到原数组的最前面。",
    "method-result.splices": "第 {line} 行的 splice 会修改原数组：从指定下标起删除若干元素，再插入后面的参数。",
    "key-becomes-string.unquoted": '第 {line} 行方括号里的 {name} 没有引号，会被当作变量求值，而不是键 "{name}"。',
    "key-becomes-string.computed": "方括号用变量的值作为键，所以第 {line} 行的 {code} 读的是属性 {key}。",
    "this-method-call.literal": "对象字面量没有自己的 this，所以第 {line} 行的 this 仍是顶层的 {this}。",
    "this-method-call.top": "第 {line} 行不在任何函数里，所以 this 是顶层的 {this}。",
}
