#include "compiler/analysis/inlining.h"

#include <array>
#include <string_view>
#include <utility>

namespace spyglass {
namespace {

/// `operands` has a letter for the receiver and one for each argument:
///
///   .  anything                       0  a block without arguments
///   i  an integer literal             1  a block with one argument
///   s  a literal that Step can add    ?  a block with one argument or none
struct Pattern {
    std::string_view selector;
    std::string_view operands;
    Inlined inlined;
};

constexpr std::array kPatterns{
    Pattern{"ifTrue:", ".0", Inlined::Conditional},
    Pattern{"ifFalse:", ".0", Inlined::Conditional},
    Pattern{"ifTrue:ifFalse:", ".00", Inlined::Conditional},
    Pattern{"ifFalse:ifTrue:", ".00", Inlined::Conditional},
    Pattern{"and:", ".0", Inlined::And},
    Pattern{"or:", ".0", Inlined::Or},
    Pattern{"ifNil:", ".0", Inlined::NilTest},
    Pattern{"ifNotNil:", ".?", Inlined::NilTest},
    Pattern{"ifNil:ifNotNil:", ".0?", Inlined::NilTest},
    Pattern{"ifNotNil:ifNil:", ".?0", Inlined::NilTest},
    Pattern{"whileTrue:", "00", Inlined::While},
    Pattern{"whileFalse:", "00", Inlined::While},
    Pattern{"whileTrue", "0", Inlined::While},
    Pattern{"whileFalse", "0", Inlined::While},
    Pattern{"repeat", "0", Inlined::Repeat},
    Pattern{"to:do:", "..1", Inlined::Count},
    Pattern{"to:by:do:", "..s1", Inlined::Count},
    Pattern{"timesRepeat:", "i0", Inlined::Count},
};

bool matches(const Node& operand, char letter) {
    const bool isBlock = operand.is(Node::Kind::Block);
    const bool isInteger = operand.is(Constant::Kind::SmallInteger);
    const std::int64_t value = operand.constant.integer;
    switch (letter) {
        case '0': return isBlock && operand.arguments.empty();
        case '1': return isBlock && operand.arguments.size() == 1;
        case '?': return isBlock && operand.arguments.size() <= 1;
        case 'i': return isInteger;
        case 's': return isInteger && value != 0 && std::in_range<std::int16_t>(value);
        default: return true;
    }
}

bool matches(const Node& send, const Pattern& pattern) {
    if (send.name != pattern.selector || !matches(*send.operand, pattern.operands[0])) return false;
    for (std::size_t i = 0; i < send.children.size(); ++i) {
        if (!matches(*send.children[i], pattern.operands[i + 1])) return false;
    }
    return true;
}

}  // namespace

Inlined inliningOf(const Node& send) {
    if (send.operand->is(Node::Kind::Super)) return Inlined::No;
    for (const Pattern& pattern : kPatterns) {
        if (matches(send, pattern)) return pattern.inlined;
    }
    return Inlined::No;
}

}  // namespace spyglass
