// Primitives: the common ones in line, and the other quick ones as calls of their C++.
#include <algorithm>

#include "vm/code/fusions.h"
#include "vm/jit/builder/builder.h"

namespace spyglass::jit {
namespace {

constexpr std::int64_t kLongestArrayInLine = 16;

/// A quick primitive whose name starts so changes no slot, no element and no string's width.
constexpr auto kQueries = std::to_array<std::string_view>(
    {"number",          "integer",       "numeral",    "character",      "classOf",
     "identityHash",    "basicNew",      "basicSize",  "shallowCopy",    "objectIs",
     "tableScanFor",    "tableIncludes", "tableAt",    "tableEntryAt",   "tableNewEntry",
     "stringEqual",     "stringHash",    "stringLess", "stringGreater",  "stringConcatenate",
     "stringCopyRange", "stringIndexOf", "stringFind", "stringOccursAt", "stringLineEnd",
     "currentHandler",  "setHandler"});

std::string_view primitiveNameOf(const Code& method) {
    return method.function.names[static_cast<std::size_t>(method.function.instructions[0].x)];
}

bool isQuery(std::string_view name) {
    if (name.starts_with("float")) return !name.starts_with("floatWords");
    return std::ranges::any_of(kQueries,
                               [&](std::string_view each) { return name.starts_with(each); });
}

/// A store into a cell may discard the very code that makes it, which only a return would notice.
bool needsNoFrame(const Code& method) {
    return method.method.primitive.isQuick && primitiveNameOf(method) != "cellStore";
}

std::optional<Width> widthOf(Format format) {
    switch (format) {
        case Format::Pointers: return Width::Value;
        case Format::Words: return Width::Word;
        case Format::Bytes:
        case Format::Text: return Width::Byte;
        default: return std::nullopt;
    }
}

/// SSE's number for that way of rounding.
std::optional<std::int64_t> roundingOf(std::string_view name) {
    if (name == "floatFloor") return 1;
    if (name == "floatCeiling") return 2;
    return name == "floatTruncated" ? std::optional(3) : std::nullopt;
}

}  // namespace

void Builder::invokePrimitive(Code& method, const Message& message, Node* anchor,
                              Endings& endings) {
    const std::string_view name = primitiveNameOf(method);
    const Type type = typeOf(message.values.front());
    const bool exists = method.method.primitive.function != nullptr;
    if (exists && type == ClassIndex::BlockClosure && name.starts_with("blockValue") &&
        name != "blockValueWithArguments") {
        return callBlock(method, message, endings);
    }

    if (name.starts_with("perform")) perform(message, endings);
    // A profile charges a primitive its own time, unless the interpreter would not have called it.
    const Opcode opcode = plain(instruction().op);
    const bool isFastPath = opcode >= Opcode::At && opcode <= Opcode::Size &&
                            (type == ClassIndex::Array || type == ClassIndex::ByteString ||
                             type == ClassIndex::ByteArray);
    if (!isFastPath) position_ = addPosition(method, compiled_.positions[scope_->position], 0);
    const bool hasFailed = hasLost(Cause::Primitive) || hasLost(Cause::Range) ||
                           hasLost(Cause::Overflow) || hasLost(Cause::ReadOnly);
    Node* result = exists && !hasFailed ? intrinsic(name, message.values, anchor) : nullptr;
    if (result == nullptr && needsNoFrame(method) && !hasFailed &&
        !feedback().has(Feedback::FailedPrimitive)) {
        result = callPrimitive(method, message.values);
        Node* answered = check(Test::IsAnswer, {result}, Cause::Primitive);
        const Class* made =
            name == "basicNewSized" && isInHeap(type) ? &vm_.classes.at(type) : nullptr;
        if (made != nullptr && made->isMeta())
            learn(result, made->instanceSide().shape.classIndex(), answered);
    }
    position_ = scope_->position;
    if (result != nullptr) return end(endings, result);
    if (needsNoFrame(method) && decideOn(method, message)) {
        return inlineCall(method, message, message.values, anchor, endings);
    }
    if (needsNoFrame(method)) {
        result = callPrimitive(method, message.values);
        const Path failed = fork(Test::IsAnswer, {result});
        end(endings, result);
        resume(failed);
    }
    end(endings, call(Op::Call, std::bit_cast<std::int64_t>(&method), message));
}

Node* Builder::callPrimitive(const Code& method, std::span<Node* const> values) {
    return add(isQuery(primitiveNameOf(method)) ? Op::Query : Op::Primitive, values,
               std::bit_cast<std::int64_t>(method.method.primitive.function));
}

/// The first instruction of an inlined method, whose primitive is known to fail at times.
void Builder::buildPrimitive() {
    const Code& method = scope_->code;
    Node* result =
        callPrimitive(method, std::span(scope_->registers).first(method.argumentCount + 1U));
    const Path failed = fork(Test::IsAnswer, {result});
    returnFrom(*scope_, result);
    resume(failed);
    check(Test::Same, {result, constant(Value::failed())}, Cause::Primitive);
    flowTo(2);
}

/// Null, with nothing built, for a primitive that is not done in line.
Node* Builder::intrinsic(std::string_view name, const Values& values, Node* anchor) {
    if (typeOf(values.front()) == kUnknown || typeOf(values.front()) == kBoolean) return nullptr;
    if (name == "basicAt" || name == "basicAtPut" || name == "basicSize") {
        return onElements(name, values, anchor);
    }
    if (name.starts_with("character")) return onCharacters(name, values);
    if (name == "blockArgumentCount" && typeOf(values.front()) == ClassIndex::BlockClosure) {
        if (const Code* block = knownBlock(values.front()))
            return graph_.integer(block->argumentCount);
        Node* code = add(Op::LoadFixed, {values.front()}, 0);
        code->anchor = anchorOf(values.front());
        return add(Op::ArgumentCount, {code});
    }
    Node* result = onClasses(name, values);
    return result != nullptr ? result : onNumbers(name, values);
}

Node* Builder::onElements(std::string_view name, const Values& values, Node* anchor) {
    Node* object = values.front();
    const Type type = typeOf(object);
    const Shape shape = vm_.classes.at(type).shape;
    const std::optional<Width> width = widthOf(shape.format());
    const bool isStore = name == "basicAtPut";
    const bool isConstant = type == ClassIndex::LargePositiveInteger ||
                            type == ClassIndex::LargeNegativeInteger ||
                            type == ClassIndex::ByteSymbol || type == ClassIndex::WideSymbol;
    if (!isInHeap(type) || !width || (isStore && isConstant)) return nullptr;

    Node* length = add(Op::LoadFixed, {object}, shape.slotCount());
    length->type = kInteger;
    length->anchor = anchorOf(object) == object ? anchor : anchorOf(object);
    if (name == "basicSize") return length;
    const bool isText = shape.format() == Format::Text;
    if (typeOf(values[1]) != kInteger)
        check(Test::HasType, {values[1]}, Cause::Primitive, testFor(kInteger));
    learn(values[1], kInteger, add(Op::Known));
    check(Test::Within, {values[1], length}, Cause::Range);
    if (isText) checkHeader(Test::IsNarrow, object, Cause::Range, length->anchor);
    Values inputs{object, values[1]};
    if (isStore) {
        checkHeader(Test::IsWritable, object, Cause::ReadOnly, length->anchor);
        inputs.push_back(values[2]);
    }
    if (isStore && width != Width::Value) {
        check(Test::HasType, {values[2]}, Cause::Primitive,
              testFor(isText ? ClassIndex::Character : kInteger));
        if (isText) inputs[2] = add(Op::CodePoint, {values[2]});
        check(Test::AtMost,
              {inputs[2], graph_.integer(width == Width::Byte ? UINT8_MAX : UINT32_MAX)},
              Cause::Range);
    }
    Node* access = add(isStore ? Op::StoreElement : Op::LoadElement, inputs, shape.slotCount());
    access->width = *width;
    access->alias = kElementAlias;
    if (width != Width::Value) access->type = kInteger;
    if (!isStore) return isText ? add(Op::MakeCharacter, {access}) : access;
    access->needsBarrier = width == Width::Value && mayBeInHeap(typeOf(values[2]));
    return values[2];
}

Node* Builder::onClasses(std::string_view name, const Values& values) {
    const Type type = typeOf(values.front());
    Class& side = vm_.classes.at(type);
    if (type == kFloat || type == ClassIndex::ByteString) return nullptr;
    if (name == "classOf") {
        relyOn(classIndexOf(side.object));
        return constant(side.object);
    }
    if (name == "objectIsKindOf" && values[1]->isConstant()) {
        const Class* other = vm_.classes.fromObject(values[1]->value());
        return other == nullptr ? nullptr : constant(Value::boolean(side.isOrInheritsFrom(*other)));
    }
    Class& made = side.instanceSide();
    if (!side.isMeta() || !made.instantiable) return nullptr;
    const Format format = made.shape.format();
    const auto length =
        name == "basicNewSized" && format == Format::Pointers ? values[1]->integer() : std::nullopt;
    const bool isShort = length >= 0 && length <= kLongestArrayInLine;
    if (!isShort && (name != "basicNew" || format != Format::Fixed)) return nullptr;
    made.hasBeenInstantiated = true;
    return instantiate(made.shape, static_cast<std::size_t>(length.value_or(0)));
}

Node* Builder::onNumbers(std::string_view name, const Values& values) {
    Node* self = values.front();
    if (typeOf(self) == kFloat) {
        if (name == "floatAbs") return add(Op::Box, {add(Op::RawAbs, {toRaw(self, false)})});
        if (const auto mode = roundingOf(name)) {
            return mayExit(add(Op::RawRound, {toRaw(self, false)}, *mode), Cause::Range);
        }
        if (name != "floatSqrt") return nullptr;
        Node* raw = toRaw(self, false);
        check(Test::RawGreaterEqual, {raw, graph_.raw(0)}, Cause::Range);
        return add(Op::Box, {add(Op::RawRoot, {raw})});
    }
    if (typeOf(self) != kInteger) return nullptr;
    if (name == "integerAsFloat") return add(Op::Box, {toRaw(self, true)});
    if (name == "identityHash") return self;
    if (name == "numberHash")
        return arithmetic(Op::BitAnd, self, graph_.integer(Value::kMaxInteger));
    if (name != "integerQuotient" && name != "integerRemainder") return nullptr;
    check(Test::HasType, {values[1]}, Cause::Primitive, testFor(kInteger));
    return arithmetic(name == "integerQuotient" ? Op::Quotient : Op::Remainder, self, values[1]);
}

Node* Builder::onCharacters(std::string_view name, const Values& values) {
    if (name == "characterFromCodePoint") {
        check(Test::HasType, {values[1]}, Cause::Primitive, testFor(kInteger));
        check(Test::AtMost, {values[1], graph_.integer(Value::kMaxCodePoint)}, Cause::Range);
        return add(Op::MakeCharacter, {values[1]});
    }
    Node* self = values.front();
    if (name != "characterCodePoint" || typeOf(self) != ClassIndex::Character) return nullptr;
    return self->isConstant() ? graph_.integer(self->value().asCharacter())
                              : add(Op::CodePoint, {self});
}

}  // namespace spyglass::jit
