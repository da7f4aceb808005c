#include "runtime/isolates/unpacker.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

#include "vm/code/fusions.h"
#include "vm/heap/factory.h"

namespace spyglass::isolates {
namespace {

constexpr std::size_t kMostLinkedBlocks = 1024;

/// Has all the code read a name from a cell of its own.
void giveOwnCell(LinkedMethod& method, const std::string& name, Cell cell) {
    method.literals.push_back(cell.value());
    for (const auto& code : method.codes) {
        for (Instruction& linked : code->instructions()) {
            const Instruction& compiled = code->function.instructions[code->indexOf(&linked)];
            if (plain(linked.op) == Opcode::LoadGlobal &&
                code->function.names[static_cast<std::size_t>(compiled.x)] == name) {
                setLinkedOperand(linked, cell.value());
            }
        }
    }
}

}  // namespace

std::span<const Value> Unpacker::unpack(ParcelView parcel) {
    objects_.clear();
    unfilled_.clear();
    variables_.clear();
    roots_.clear();
    tables_.clear();
    next_ = parcel.words.data();
    for (Word count = take(); count > 0; --count) {
        objects_.push_back(make(parcel));
    }
    for (const Unfilled& each : unfilled_) {
        fill(each);
    }
    for (const auto& [cell, reference] : variables_) {
        Cell(cell).set(vm_.heap, resolve(reference));
    }
    while (next_ != parcel.words.data() + parcel.words.size()) {
        roots_.push_back(resolve(take()));
    }
    std::ranges::reverse(tables_);
    return roots_;
}

void Unpacker::forgetCode() {
    kinds_.clear();
    last_ = {};
    linked_.clear();
}

Value Unpacker::resolve(Word reference) const {
    const Value value = Value::fromBits(reference);
    return value.isObject() ? objects_[numberIn(value)] : value;
}

std::string_view Unpacker::takeText() {
    const std::size_t size = take();
    return {reinterpret_cast<const char*>(std::exchange(next_, next_ + ((size + 7) / 8))), size};
}

Value Unpacker::make(ParcelView parcel) {
    const auto tag = static_cast<Tag>(take());
    switch (tag) {
        case Tag::Float: return makeFloat(vm_.heap, std::bit_cast<double>(take()));
        case Tag::Symbol: return vm_.symbols.intern(takeText());
        case Tag::Class: return classFor(std::bit_cast<const ClassKey*>(take())).object;
        case Tag::Global:
            return vm_.globals.find(Scope::Library, std::bit_cast<const ClassKey*>(take())->global)
                .value_or(Value::nil());
        case Tag::Block: return makeBlock(parcel.attachments[take()]);
        case Tag::Resource:
            return makeNative(
                vm_.heap, static_cast<const Shareable*>(parcel.attachments[take()].get())->share());
        case Tag::Process: {
            const Pid pid{static_cast<std::int64_t>(take())};
            return processes_.objectFor(pid, takeText());
        }
        case Tag::WideText: {
            std::u32string text(take(), 0);
            std::memcpy(text.data(), std::exchange(next_, next_ + ((text.size() + 1) / 2)),
                        text.size() * sizeof(char32_t));
            return makeString(vm_.heap, text).value();
        }
        default: return makePlain(tag);
    }
}

Value Unpacker::makePlain(Tag tag) {
    const Kind& kind = kindFor(std::bit_cast<const ClassKey*>(take()));
    const auto sent = std::bit_cast<Shape>(static_cast<std::uint32_t>(take()));
    const std::size_t length = take();
    Class& side = *kind.side;
    if (side.index >= ClassIndex::FirstOrdinary && side.shape.format() != sent.format()) {
        throw CopyError(fmt::format("The layout of {} has changed since it was sent", side.name));
    }
    const Shape shape =
        kind.slots ? side.shape : Shape(side.index, sent.format(), sent.slotCount());
    Object* object = vm_.heap.allocate(shape, length);
    side.hasBeenInstantiated = true;
    if (tag == Tag::ReadOnly) object->set(Object::ReadOnly);
    if (tag != Tag::Part && kind.isTable) tables_.push_back(object->value());

    const bool hasRawElements = sent.format() > Format::Weak;
    if (!hasRawElements || sent.slotCount() > 0)
        unfilled_.push_back({object, next_, &kind, sent.slotCount()});
    next_ += sent.slotCount();
    const std::size_t bytes = length * sent.elementSize();
    if (hasRawElements)
        std::memcpy(static_cast<void*>(object->words() + shape.slotCount() + 1), next_, bytes);
    next_ += (bytes + 7) / 8;
    return object->value();
}

/// A block that brings variables gets code of its own, so that no two blocks share their copies.
Value Unpacker::makeBlock(const Attachment& attachment) {
    const BlockCode& sent = *static_cast<const BlockCode*>(attachment.get());
    const std::size_t slotCount = 1 + sent.wrapper->function.blocks.front().captures.size();
    const std::span variables(next_ + slotCount, sent.variables.size());
    const auto isBrought = [](Word each) { return each != Value::unbound().bits(); };
    const bool isShared = std::ranges::none_of(variables, isBrought);

    const auto known = isShared ? linked_.find(attachment) : linked_.end();
    Class* owner = sent.owner == nullptr ? nullptr : &classFor(sent.owner);
    Code& wrapper = known != linked_.end() ? Closure(*known->second).code()
                                           : vm_.linker.link(sent.wrapper, owner, sent.scope);
    if (isShared && known == linked_.end()) {
        if (linked_.size() == kMostLinkedBlocks) linked_.clear();
        linked_[attachment] = vm_.roots.add(vm_.linker.makeClosure(wrapper, Value::nil()));
    }
    for (std::size_t index = 0; index < variables.size(); ++index) {
        if (!isBrought(variables[index])) continue;
        const Cell cell = Cell::make(vm_.heap, Value::nil());
        vm_.heap.keepAlive(cell.value());
        giveOwnCell(wrapper.method, sent.variables[index], cell);
        variables_.emplace_back(cell.value(), variables[index]);
    }
    const Code& code = *wrapper.method.codes.at(1);
    Object* closure = vm_.heap.allocate(Closure::shapeFor(code));
    closure->slot(0) = Value::fromBits(std::bit_cast<Word>(&code));
    unfilled_.push_back({closure, next_, nullptr, slotCount});
    next_ += slotCount + variables.size();
    return closure->value();
}

void Unpacker::fill(const Unfilled& unfilled) {
    Object* object = unfilled.object;
    const Word* reference = unfilled.references;
    for (std::size_t sent = 0; sent < unfilled.slotCount; ++sent, ++reference) {
        std::optional slot = unfilled.kind == nullptr ? sent + 1 : sent;
        if (unfilled.kind != nullptr && unfilled.kind->slots) {
            slot =
                sent < unfilled.kind->slots->size() ? (*unfilled.kind->slots)[sent] : std::nullopt;
        }
        if (slot) vm_.heap.store(object, object->slot(*slot), resolve(*reference));
    }
    if (unfilled.kind == nullptr) {
        const Closure block(object->value());
        if (!block.self().isNil())
            vm_.linker.checkSelf(block.code(), vm_.classes.classOf(block.self()));
    }
    if (!object->shape().isIndexable() || object->format() > Format::Weak) return;
    for (Value& each : object->elements<Value>()) {
        vm_.heap.store(object, each, resolve(*reference++));
    }
}

const Unpacker::Kind& Unpacker::kindFor(const ClassKey* key) {
    if (key == last_.first) return *last_.second;
    if (const auto known = kinds_.find(key); known != kinds_.end()) {
        last_ = {key, &known->second};
        return known->second;
    }
    Class* named = vm_.globals.findClass(key->scope, key->name);
    if (named == nullptr) throw CopyError(fmt::format("This isolate has no class {}", key->name));
    Class& side = key->isMeta ? named->classSide() : *named;
    Kind kind{.side = &side,
              .held = vm_.roots.add(side.object),
              .isTable = side.isOrInheritsFrom(
                  *vm_.classes.libraryClass(LibraryName("HashedCollection")))};
    if (side.variables != key->variables) {
        std::ranges::transform(key->variables, std::back_inserter(kind.slots.emplace()),
                               [&](const std::string& each) { return side.slotOf(each); });
    }
    return kinds_.emplace(key, std::move(kind)).first->second;
}

}  // namespace spyglass::isolates
