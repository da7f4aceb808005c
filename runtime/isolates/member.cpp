#include "runtime/isolates/member.h"

#include <algorithm>
#include <cstring>

#include "probes/support/pid_text.h"
#include "runtime/loader/definition_error.h"
#include "runtime/loader/reshaper.h"
#include "vm/heap/factory.h"

namespace spyglass::isolates {
namespace {

using probes::Event;

constexpr std::size_t kWordsOfLetter = sizeof(Letter) / sizeof(Word);
constexpr std::size_t kWordsInBatch = 8192;

/// After so many at once the postman rests, since to wake it for each would slow the sender.
constexpr std::size_t kMailOfStream = 8;

constexpr std::size_t kMostIdleWords = std::size_t{1} << 19;
constexpr std::size_t kMostForeignIds = 100'000;

}  // namespace

Member::Member(Vm& vm)
    : vm_(vm), packer_(vm, processes_, [this](ClassKey key) -> const ClassKey* {
          const bool isShared = key.scope == Scope::Library ||
                                (image_ != nullptr && image_->ownClassNames.contains(key.name));
          return isShared ? node_->intern(std::move(key)) : nullptr;
      }) {
    port_->open(vm_, [this] { wakePostman(); }, {});
}

Member::~Member() {
    port_->close();
    if (id_ == 0) node_->end();
}

void Member::enter(std::shared_ptr<Node> node, IsolateId id, std::shared_ptr<Port> port,
                   std::function<void()> kill) {
    node_ = std::move(node);
    id_ = id;
    port_ = std::move(port);
    vm_.probes.pidBase = id << probes::kIsolateShift;
    vm_.scheduler.processes().countFrom(vm_.probes.pidBase);
    port_->open(vm_, [this] { wakePostman(); }, std::move(kill));
    for (const auto& each : node_->companions()) {
        take(each);
    }
}

/// An observer that no longer finds the isolate must already have all that it saw.
void Member::leave() {
    dropCompanions();
    port_->close();
    vm_.chores.finishAll();
    dropCompanions();
}

void Member::dropCompanions() {
    while (!companions_.empty()) {
        drop(companions_.back()).finish();
    }
}

void Member::take(const std::shared_ptr<Companion>& companion) {
    if (std::ranges::count(companions_, companion) > 0) return;
    companions_.push_back(companion);
    companion->join(vm_);
}

Batched Member::drop(std::shared_ptr<Companion> companion) {
    if (std::erase(companions_, companion) > 0) co_yield companion->leave(vm_);
}

IsolateId Member::start(std::size_t maxHeapBytes) {
    shareCode();
    std::set<std::string> none;
    const auto state = std::make_shared<ClassState>(takeState(vm_, packer_, *image_, none));
    if (id_ == 0) sharedVariables_.merge(none);
    vm_.output.pass();
    const auto body = [run = vm_.extension<Launcher>().run, node = std::weak_ptr(node_),
                       maxHeapBytes](IsolateId id, const std::shared_ptr<Port>& port) {
        return run(node.lock(), id, port, maxHeapBytes);
    };
    const IsolateId made = node_->start(body, image_, state);
    if (probes::isOn(Event::IsolateStart))
        vm_.probes.fire<Event::IsolateStart>(vm_.process().pid, made, maxHeapBytes);
    wakePostman();
    return made;
}

Port* Member::portOf(IsolateId id) {
    if (const auto known = peers_.find(id); known != peers_.end()) return known->second.get();
    const std::shared_ptr<Port> port = node_->portOf(id);
    return port == nullptr ? nullptr : (peers_[id] = port).get();
}

void Member::noteCodeChanges() {
    if (std::exchange(knownChanges_, changes_.count) == changes_.count) return;
    packer_.forgetCode();
    unpacker_.forgetCode();
    hasUnsharedCode_ = true;
}

void Member::shareCode() {
    noteCodeChanges();
    if (id_ != 0 || !hasUnsharedCode_) return;
    const ImagePointer last = std::exchange(image_, takeImage(vm_, image_));
    try {
        if (image_ != last) {
            std::set<std::string> known = sharedVariables_;
            const bool isAlone = node_->ports().size() == 1;
            node_->publish(image_, isAlone ? nullptr
                                           : std::make_shared<ClassState>(
                                                 takeState(vm_, packer_, *image_, known)));
            sharedVariables_ = std::move(known);
            if (probes::isOn(Event::IsolateUpgrade) && !isAlone) {
                vm_.probes.fire<Event::IsolateUpgrade>(vm_.process().pid, image_->classes.size());
            }
        }
    } catch (const std::bad_alloc&) {
        image_ = last;
        throw;
    }
    hasUnsharedCode_ = false;
}

void Member::shareState(std::span<const IsolateId> receivers) {
    shareCode();
    std::set<std::string> none;
    const std::array<Attachment, 2> parts{
        nullptr, std::make_shared<ClassState>(takeState(vm_, packer_, *image_, none))};
    for (const IsolateId each : receivers) {
        if (Port* port = portOf(each)) port->post({Letter::Kind::Code}, {{}, parts});
    }
}

/// What this isolate has printed comes before whatever its letter leads to.
const Parcel& Member::pack(Value value) {
    if (knownChanges_ != changes_.count || (hasUnsharedCode_ && id_ == 0)) shareCode();
    packer_.begin();
    packer_.add(value);
    vm_.output.pass();
    if (doze_ != nullptr) wakePostman();
    return packer_.finish();
}

bool Member::sendMail(Pid receiver, Value message) {
    const auto number = static_cast<std::int64_t>(receiver);
    Port* port = portOf(probes::isolateOf(number));
    if (port != nullptr && port->isCrowded() && vm_.process().atomicDepth == 0) return false;
    const Parcel& parcel = pack(message);
    const Envelope envelope = vm_.scheduler.makeEnvelope(message);
    Letter letter{Letter::Kind::Mail, number, envelope.sender,
                  vm_.probes.pidBase | static_cast<std::int64_t>(envelope.id)};
    if (probes::isOn(Event::MessageSend) || probes::isOn(Event::MessageReceive)) {
        letter.sentAt = vm_.clock.now().time_since_epoch().count();
        vm_.probes.fire<Event::MessageSend>(envelope.sender, receiver, letter.id,
                                            vm_.classes.classOf(message).fullName().c_str());
    }
    if (port != nullptr) port->post(letter, {parcel.words, parcel.attachments});
    return true;
}

bool Member::sendNote(IsolateId receiver, Value block) {
    const Parcel& parcel = pack(block);
    Port* port = portOf(receiver);
    return port != nullptr && port->post({.kind = Letter::Kind::Note, .sender = vm_.process().pid},
                                         {parcel.words, parcel.attachments});
}

/// A letter counts as read only once it is open, since that is tried again if the heap was full.
Value Member::receive(std::optional<Instant> deadline) {
    noteCodeChanges();
    for (std::size_t work = 0; work < kWordsInBatch;) {
        if (nextWord_ == letters_.words.size()) {
            if (std::exchange(mailCount_, 0) >= kMailOfStream && !port_->isCrowded())
                return Value::boolean(true);
            if (letters_.words.capacity() > kMostIdleWords) letters_ = {};
            letters_.clear();
            nextWord_ = nextAttachment_ = 0;
            port_->take(letters_);
        }
        if (letters_.words.empty()) {
            postman_ = vm_.scheduler.waitOutside({"isolates", -1}, deadline);
            return Value::boolean(false);
        }
        const Letter letter = nextLetter();
        const Value answer = open(
            letter,
            {std::span(letters_.words).subspan(nextWord_ + kWordsOfLetter, letter.wordCount),
             std::span(letters_.attachments).subspan(nextAttachment_, letter.attachmentCount)});
        pass(letter);
        mailCount_ += letter.kind == Letter::Kind::Mail ? 1 : 0;
        work += kWordsOfLetter + letter.wordCount;
        if (!answer.isNil()) return answer;
    }
    return Value::nil();
}

Letter Member::nextLetter() const {
    Letter letter;
    std::memcpy(static_cast<void*>(&letter), &letters_.words[nextWord_], sizeof letter);
    return letter;
}

void Member::pass(const Letter& letter) {
    nextWord_ += kWordsOfLetter + letter.wordCount;
    nextAttachment_ += letter.attachmentCount;
}

/// A small one is not the cause, and fits once the process that is has been stopped.
std::optional<IsolateId> Member::skip() {
    if (nextWord_ == letters_.words.size() || nextLetter().wordCount < kWordsInBatch)
        return std::nullopt;
    const Letter letter = nextLetter();
    pass(letter);
    return probes::isolateOf(static_cast<std::int64_t>(letter.sender));
}

Value Member::open(const Letter& letter, ParcelView parcel) try {
    if (letter.kind == Letter::Kind::Code) return installCode(parcel);
    if (letter.kind == Letter::Kind::Ended) {
        peers_.erase(letter.subject);
        if (probes::isOn(Event::IsolateEnd) && id_ == 0)
            vm_.probes.fire<Event::IsolateEnd>(Pid::Vm, letter.subject);
        unpacker_.forgetTables();
        return forPostman("ended", Value::integer(letter.subject), Value::integer(letter.id));
    }
    const Value content = unpacker_.unpack(parcel).front();
    if (letter.kind == Letter::Kind::Note) return forPostman("note", content);
    if (unpacker_.tables().empty()) {
        deliver(letter, content);
        return Value::nil();
    }
    held_ = letter;
    return forPostman("mail", content);
} catch (const CopyError& error) {
    unpacker_.forgetTables();
    return forPostman("lost", makeString(vm_.heap, error.what()).value());
}

Value Member::installCode(ParcelView parcel) {
    if (const auto image = std::static_pointer_cast<const CodeImage>(parcel.attachments[0])) {
        try {
            installImage(vm_, *image, image_.get());
            codeProblem_.clear();
        } catch (const DefinitionError& error) {
            codeProblem_ = error.what();
            return Value::nil();
        }
        image_ = image;
        noteCodeChanges();
    }
    if (parcel.attachments[1] == nullptr) return Value::nil();
    installState(vm_, unpacker_, *static_cast<const ClassState*>(parcel.attachments[1].get()));
    return forPostman("state", Value::nil());
}

Value Member::forPostman(std::string_view kind, Value first, Value second) {
    const std::array parts{makeArrayPastLimit(vm_.heap, unpacker_.tables()).value(),
                           vm_.symbols.intern(kind), first, second};
    return makeArray(vm_.heap, parts).value();
}

void Member::deliverHeld(Value message) {
    deliver(held_, message);
}

/// A mailbox needs ids in its own order, so the message gets a second one here.
void Member::deliver(const Letter& letter, Value message) {
    Process* receiver = vm_.scheduler.processes().fromObject(processes_.at(Pid{letter.subject}));
    if (receiver == nullptr) return;
    Envelope envelope = vm_.scheduler.makeEnvelope(message);
    envelope.sender = letter.sender;
    if (letter.sentAt != 0) {
        envelope.sentAt = Instant(Nanoseconds(letter.sentAt));
        if (foreignIds_.size() == kMostForeignIds) foreignIds_.erase(foreignIds_.begin());
        foreignIds_[envelope.id] = letter.id;
    }
    vm_.scheduler.deliver(*receiver, envelope);
}

std::optional<std::int64_t> Member::takeForeignId(MessageId id) {
    const auto found = foreignIds_.extract(id);
    return found.empty() ? std::nullopt : std::optional(found.mapped());
}

bool Member::isStuck(Value semaphore) {
    const Scheduler& scheduler = vm_.scheduler;
    if (scheduler.hasReady() || scheduler.nextDeadline() || scheduler.outsideWaiterCount() > 0 ||
        !port_->beQuiet())
        return false;
    if (id_ != 0) return true;
    if (!std::ranges::all_of(node_->ports(),
                             [](const auto& each) { return each.second->isQuiet(); }))
        return false;
    doze_ = vm_.roots.add(semaphore);
    return true;
}

void Member::wakePostman() {
    vm_.scheduler.retry(postman_);
    if (const Root doze = std::exchange(doze_, nullptr)) vm_.scheduler.signal(*doze);
}

}  // namespace spyglass::isolates
