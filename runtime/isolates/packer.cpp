#include "runtime/isolates/packer.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

namespace spyglass::isolates {
namespace {

/// Up to this many objects, a search is quicker than a table.
constexpr std::size_t kFewEntries = 16;
constexpr std::size_t kMostKnownBlocks = 1024;
constexpr std::size_t kMostKeptWords = std::size_t{1} << 16;

bool isUnder(const Class& side, LibraryName ancestor) {
    for (const Class* each = &side; each != nullptr; each = each->superclass) {
        if (each->libraryEntry && each->name == ancestor) return true;
    }
    return false;
}

std::string withArticle(const std::string& name) {
    return (name.find_first_of("AEIOU") == 0 ? "an " : "a ") + name;
}

}  // namespace

void Packer::begin(Locks locks) {
    if (parcel_.words.capacity() > kMostKeptWords) {
        parcel_ = {};
        entries_ = std::vector<Entry>();
    }
    if (!numbers_.empty()) numbers_ = decltype(numbers_)();
    if (blocks_.size() > kMostKnownBlocks) blocks_.clear();
    parcel_.clear();
    parcel_.words.push_back(0);
    entries_.clear();
    roots_.clear();
    locks_ = locks;
}

void Packer::add(Value root) {
    const std::size_t entryCount = entries_.size();
    const std::size_t wordCount = parcel_.words.size();
    try {
        current_ = kNoHolder;
        const Word reference = refer(root);
        for (current_ = entryCount; current_ < entries_.size(); ++current_) {
            write(entries_[current_].object, entries_[current_].onlyFor);
        }
        roots_.push_back(reference);
    } catch (const CopyError&) {
        std::erase_if(numbers_, [&](const auto& each) { return each.second >= entryCount; });
        entries_.resize(entryCount);
        parcel_.words.resize(wordCount);
        throw;
    }
}

const Parcel& Packer::finish() {
    parcel_.words.front() = entries_.size();
    parcel_.words.insert(parcel_.words.end(), roots_.begin(), roots_.end());
    return parcel_;
}

void Packer::forgetCode() {
    kinds_.clear();
    blocks_.clear();
}

Word Packer::refer(Value value, std::string_view variable) {
    if (!value.isObject()) return value.bits();
    Object* object = value.asObject();
    for (std::size_t number = 0; number < std::min(entries_.size(), kFewEntries); ++number) {
        if (entries_[number].object == object && entries_[number].onlyFor == nullptr)
            return referenceTo(number);
    }
    if (entries_.size() >= kFewEntries) {
        const auto [known, isNew] = numbers_.try_emplace(object, entries_.size());
        if (!isNew) return referenceTo(known->second);
    }
    Entry& entry = entries_.emplace_back();
    entry.object = object;
    entry.holder = current_;
    entry.variable = variable;
    return referenceTo(entries_.size() - 1);
}

void Packer::write(Object* object, const BlockSurvey* onlyFor) {
    const Value value = object->value();
    std::vector<Word>& words = parcel_.words;
    const auto start = [&](Tag tag, auto... more) {
        words.insert(words.end(), {static_cast<Word>(tag), std::bit_cast<Word>(more)...});
    };
    if (Closure::accepts(value)) return writeBlock(Closure(value));
    if (object->format() == Format::Native) return writeResource(value);
    if (object->format() == Format::Float) return start(Tag::Float, floatOf(value));
    if (Symbol::accepts(value)) {
        const std::string text = Symbol(value).utf8();
        start(Tag::Symbol);
        return writeBytes(text.size(), std::as_bytes(std::span(text)));
    }
    if (object->format() == Format::WideText) {
        if (vm_.classes.classOf(value).index >= ClassIndex::FirstOrdinary) refuse();
        start(Tag::WideText);
        return writeBytes(String(value).size(), std::as_bytes(String(value).wide()));
    }
    const Kind& kind = kindOf(vm_.classes.classOf(value));
    if (const Class* side = kind.isBehavior ? vm_.classes.fromObject(value) : nullptr) {
        return start(Tag::Class, keyOf(*side));
    }
    if (kind.isProcess) return writeProcess(value);
    if (!kind.key->global.empty() && vm_.globals.find(Scope::Library, kind.key->global) == value) {
        return start(Tag::Global, kind.key);
    }
    const Value* owner = kind.isMutex ? kernelSlot(value, librarySlot("Mutex", "owner")) : nullptr;
    if (kind.isBehavior || Cell::accepts(value) || (kind.isSemaphore && locks_ == Locks::Refuse) ||
        (owner != nullptr && !owner->isNil())) {
        refuse();
    }
    writePlain(object, onlyFor, kind);
}

void Packer::writePlain(Object* object, const BlockSurvey* onlyFor, const Kind& kind) {
    const Shape shape = object->shape();
    const std::size_t length = shape.isIndexable() ? object->length() : 0;
    std::vector<Word>& words = parcel_.words;
    const Tag whole = object->has(Object::ReadOnly) ? Tag::ReadOnly : Tag::Plain;
    words.push_back(static_cast<Word>(onlyFor == nullptr ? whole : Tag::Part));
    words.push_back(std::bit_cast<Word>(kind.key));
    words.push_back(std::bit_cast<std::uint32_t>(shape));
    words.push_back(length);
    const auto isWanted = [&](std::size_t slot) {
        if (slot >= kind.dropped.size()) return true;
        return !kind.dropped[slot] &&
               (onlyFor == nullptr ||
                std::ranges::count(onlyFor->fields, kind.key->variables[slot]) > 0);
    };
    for (std::size_t slot = 0; slot < shape.slotCount(); ++slot) {
        const Value each = object->slot(slot);
        words.push_back(refer(isWanted(slot) && !vm_.heap.isDead(each) ? each : Value::nil()));
    }
    if (!shape.isIndexable()) return;
    if (shape.format() <= Format::Weak) {
        vm_.heap.clearDead(object, object->elements<Value>());
        for (const Value each : object->elements<Value>()) {
            words.push_back(refer(each));
        }
        return;
    }
    const auto* first = reinterpret_cast<const Word*>(object->words() + shape.slotCount() + 1);
    words.insert(words.end(), first, first + (((length * shape.elementSize()) + 7) / 8));
}

/// A variable that means the same in every isolate, as a class's name does, goes as unbound.
void Packer::writeBlock(Closure block) {
    const Code& code = block.code();
    auto known = blocks_.find(code.serial);
    if (known == blocks_.end()) {
        const ClassKey* owner = code.method.owner == nullptr ? nullptr : keyOf(*code.method.owner);
        known = blocks_.emplace(code.serial, surveyBlock(vm_, code, owner)).first;
    }
    const BlockSurvey& survey = known->second;
    std::vector<Word>& words = parcel_.words;
    words.insert(words.end(), {static_cast<Word>(Tag::Block), parcel_.attachments.size()});
    parcel_.attachments.push_back(survey.code);

    const Value self = block.self();
    const bool readsFields = !survey.fields.empty();
    if (!survey.needsWholeSelf && readsFields && hasFormat(self, Format::Fixed)) {
        entries_.push_back({self.asObject(), current_, "self", &survey});
        words.push_back(referenceTo(entries_.size() - 1));
    } else {
        words.push_back(refer(survey.needsWholeSelf || readsFields ? self : Value::nil(), "self"));
    }
    for (std::size_t index = 0; index < code.captureCount; ++index) {
        words.push_back(refer(block.value().asObject()->slot(Closure::kFixedSlots + index),
                              survey.captureNames[index]));
    }
    for (std::size_t index = 0; index < survey.cells.size(); ++index) {
        const std::string& name = survey.code->variables[index];
        const Value value = Cell(survey.cells[index]).get();
        const Class* named = value.isObject() ? vm_.classes.fromObject(value) : nullptr;
        const bool isEverywhere =
            named != nullptr ? named->name == name
                             : value.isObject() && vm_.classes.library().findGlobal(name) &&
                                   vm_.globals.find(Scope::Library, name) == value;
        words.push_back(isEverywhere ? Value::unbound().bits() : refer(value, name));
    }
}

void Packer::writeProcess(Value process) {
    const Value* number = kernelSlot(process, Process::PidSlot);
    if (number == nullptr || !number->isInteger()) refuse();
    processes_.add(Pid{number->asInteger()}, process);
    parcel_.words.insert(parcel_.words.end(),
                         {static_cast<Word>(Tag::Process), static_cast<Word>(number->asInteger())});
    const Value name = *kernelSlot(process, Process::Name);
    const std::string label = String::accepts(name) ? String(name).utf8() : "";
    writeBytes(label.size(), std::as_bytes(std::span(label)));
}

void Packer::writeBytes(std::size_t length, std::span<const std::byte> bytes) {
    std::vector<Word>& words = parcel_.words;
    words.push_back(length);
    const std::size_t start = words.size();
    words.resize(start + ((bytes.size() + 7) / 8));
    std::ranges::copy(bytes, std::as_writable_bytes(std::span(words).subspan(start)).begin());
}

void Packer::writeResource(Value handle) {
    if (!Native<Shareable>::accepts(handle)) refuse();
    parcel_.words.insert(parcel_.words.end(),
                         {static_cast<Word>(Tag::Resource), parcel_.attachments.size()});
    parcel_.attachments.push_back(
        std::shared_ptr<const Shareable>(Native<Shareable>(handle)->share()));
}

const Packer::Kind& Packer::kindOf(const Class& side) {
    const auto index = static_cast<std::size_t>(side.index);
    if (index < kinds_.size() && kinds_[index] != nullptr) return *kinds_[index];
    const Class& named = side.instanceSide();
    ClassKey key{named.name, named.scope, side.isMeta(), side.variables};
    if (side.libraryEntry) key.global = vm_.classes.library().readClass(*side.libraryEntry).global;
    const bool isListed = named.scope == Scope::Library || vm_.globals.lists(named);
    Kind kind{.key = isListed ? findKey_(std::move(key)) : nullptr,
              .held = vm_.roots.add(side.object),
              .isProcess = isUnder(side, "Process"),
              .isBehavior = isUnder(side, "Behavior"),
              .isSemaphore = isUnder(side, "Semaphore"),
              .isMutex = isUnder(side, "Mutex")};
    if (kind.key == nullptr) {
        throw CopyError(fmt::format(
            "The class {} is in this isolate alone, so it and its instances cannot go to another",
            named.name.empty() ? "with no name" : named.name));
    }
    kind.dropped.resize(side.variables.size());
    if (kind.isSemaphore) kind.dropped.at(librarySlot("Semaphore", "firstWaiter")) = true;
    if (isUnder(side, "HashedCollection"))
        kind.dropped.at(librarySlot("HashedCollection", "slotObserver")) = true;
    for (unsigned slot = librarySlot("Exception", "signaler");
         slot <= librarySlot("Exception", "processAtSignal") && isUnder(side, "Exception");
         ++slot) {
        kind.dropped.at(slot) = true;
    }
    kinds_.resize(std::max(kinds_.size(), index + 1));
    kinds_[index] = std::make_unique<Kind>(std::move(kind));
    return *kinds_[index];
}

/// It names what the program knows, such as a Socket, and not the handle deep inside that.
void Packer::refuse() const {
    const auto classAt = [&](std::size_t number) -> const Class& {
        return vm_.classes.at(entries_[number].object->classIndex());
    };
    std::size_t culprit = current_;
    std::string whereabouts;
    for (std::size_t each = current_; each != kNoHolder; each = entries_[each].holder) {
        const Class& side = classAt(each);
        const bool isMereHolder =
            side.index < ClassIndex::FirstOrdinary || isUnder(side, "Association") ||
            (isUnder(side, "Collection") && !side.name.ends_with("SharedQueue"));
        if (whereabouts.empty() && side.scope == Scope::Library && !isMereHolder) culprit = each;
        if (whereabouts.empty() && side.scope == Scope::User && each != current_)
            whereabouts = ", in " + withArticle(side.name);
        if (const std::string_view variable = entries_[each].variable; !variable.empty()) {
            whereabouts += fmt::format(", which a block reaches through {}", variable);
            break;
        }
    }
    std::string what = withArticle(classAt(culprit).name);
    what.front() = 'A';
    throw CopyError(fmt::format("{}{}{} cannot be copied to another isolate", what, whereabouts,
                                whereabouts.empty() ? "" : ","));
}

}  // namespace spyglass::isolates
