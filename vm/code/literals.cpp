#include "vm/code/literals.h"

#include <algorithm>

#include "vm/bytecode/library_contract.h"
#include "vm/heap/factory.h"

namespace spyglass {
namespace {

Value makeRatio(Heap& heap, SymbolTable& symbols, const Constant& constant) {
    const bool isScaled = constant.kind == Constant::Kind::ScaledDecimal;
    const Shape shape = isScaled ? Shape(ClassIndex::ScaledDecimal, Format::Fixed, 3)
                                 : Shape(ClassIndex::Fraction, Format::Fixed, 2);
    Object* ratio = heap.allocate(shape, 0, Age::Old);
    heap.store(ratio, ratio->slot(librarySlot("Fraction", "numerator")),
               makeLiteral(heap, symbols, constant.elements[0]));
    heap.store(ratio, ratio->slot(librarySlot("Fraction", "denominator")),
               makeLiteral(heap, symbols, constant.elements[1]));
    if (isScaled)
        ratio->slot(librarySlot("ScaledDecimal", "scale")) = Value::integer(constant.integer);
    return ratio->value();
}

Value makeObject(Heap& heap, SymbolTable& symbols, const Constant& constant) {
    using enum Constant::Kind;
    const std::string& text = constant.text;
    switch (constant.kind) {
        case Nil: return Value::nil();
        case True: return Value::boolean(true);
        case False: return Value::boolean(false);
        case SmallInteger: return Value::integer(constant.integer);
        case LargeInteger:
            return makeLargeInteger(
                heap, constant.integer < 0,
                {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()}, Age::Old);
        case Fraction:
        case ScaledDecimal: return makeRatio(heap, symbols, constant);
        case Float: return makeFloat(heap, constant.real, Age::Old);
        case Character: return Value::character(static_cast<char32_t>(constant.integer));
        case String: return makeString(heap, text, Age::Old).value();
        case Symbol: return symbols.intern(text);
        case ByteArray: return makeByteArray(heap, text, Age::Old).value();
        case Array: {
            std::vector<Value> elements;
            elements.reserve(constant.elements.size());
            for (const Constant& each : constant.elements) {
                elements.push_back(makeLiteral(heap, symbols, each));
            }
            return makeArray(heap, elements, Age::Old).value();
        }
        case Definition:
            return makeNative(heap, std::make_unique<PendingDefinition>(constant.definition),
                              ClassIndex::SourceDefinition);
    }
    return Value::nil();
}

}  // namespace

Value makeLiteral(Heap& heap, SymbolTable& symbols, const Constant& constant) {
    const Value literal = makeObject(heap, symbols, constant);
    if (literal.isObject()) literal.asObject()->set(Object::ReadOnly | Object::Pinned);
    return literal;
}

}  // namespace spyglass
