// Spyglass inside a C++ program. This is the whole public interface; docs/embedding.md is its
// manual.
//
//   spyglass::Machine machine;
//   machine.define("Host", "twice:", [](int number) { return 2 * number; });
//   int answer = machine.evaluate("Host twice: 21").as<int>();
//
// A Machine and its Handles are for one thread at a time. Machines share nothing.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

namespace spyglass::inline v1 {

class Argument;

namespace detail {

class Core;
class Converter;

template <typename Type>
concept Integer =
    std::integral<Type> && sizeof(Type) <= sizeof(std::int64_t) && !std::same_as<Type, bool> &&
    !std::same_as<Type, char> && !std::same_as<Type, char32_t>;

template <typename Type, template <typename...> typename Template>
inline constexpr bool kIsA = false;

template <template <typename...> typename Template, typename... Parts>
inline constexpr bool kIsA<Template<Parts...>, Template> = true;

}  // namespace detail

/// Keeps one guest object alive. It may be copied and destroyed on any thread, and may outlive its
/// Machine, though using it then throws.
class Handle {
public:
    /// nil, of no Machine.
    Handle() = default;

    /// Sends a message, and answers the result: `table.send("at:put:", "key", 3)`.
    template <typename... Arguments>
    Handle send(std::string_view selector, Arguments&&... arguments) const;

    /// Evaluates a block.
    template <typename... Arguments>
    Handle call(Arguments&&... arguments) const;

    /// Converts to bool, an integer, a floating-point number, char32_t, std::string, a
    /// std::vector<std::byte>, a Handle, or a std::vector or std::optional of any of those.
    template <typename Type>
    [[nodiscard]] Type as() const;

    [[nodiscard]] bool isNil() const;

private:
    friend class detail::Core;
    friend class detail::Converter;

    [[nodiscard]] Handle sendWith(std::string_view selector,
                                  std::span<const Argument> arguments) const;
    [[nodiscard]] Handle callWith(const std::vector<Argument>& arguments) const;
    [[nodiscard]] bool toBool() const;
    [[nodiscard]] std::int64_t toSigned(std::int64_t least, std::int64_t most) const;
    [[nodiscard]] std::uint64_t toUnsigned(std::uint64_t most) const;
    [[nodiscard]] double toDouble() const;
    [[nodiscard]] char32_t toCharacter() const;
    [[nodiscard]] std::string toString() const;
    [[nodiscard]] std::vector<std::byte> toBytes() const;
    [[nodiscard]] std::vector<Handle> toElements() const;

    std::weak_ptr<detail::Core> core_;
    std::shared_ptr<const void> root_;
};

/// A C++ value on its way to the guest. It is made implicitly, from what Handle::as() can answer.
class Argument {
public:
    Argument(std::nullptr_t /*nil*/) {}
    Argument(std::nullopt_t /*nil*/) {}
    Argument(std::same_as<bool> auto truth) : data_(truth) {}
    Argument(std::same_as<char32_t> auto codePoint) : data_(codePoint) {}
    Argument(std::floating_point auto number) : data_(static_cast<double>(number)) {}
    Argument(const char* utf8) : data_(utf8 == nullptr ? Data() : Data(std::string(utf8))) {}
    Argument(std::string_view utf8) : data_(std::string(utf8)) {}
    Argument(std::string utf8) : data_(std::move(utf8)) {}
    Argument(std::vector<std::byte> bytes) : data_(std::move(bytes)) {}
    Argument(Handle handle) : data_(std::move(handle)) {}

    template <detail::Integer Type>
    Argument(Type number)
        : data_(std::conditional_t<std::is_signed_v<Type>, std::int64_t, std::uint64_t>{number}) {}

    template <typename Element>
    Argument(const std::vector<Element>& elements)
        : data_(std::vector<Argument>(elements.begin(), elements.end())) {}

    template <typename Type>
    Argument(const std::optional<Type>& optional)
        : data_(optional ? Argument(*optional).data_ : Data()) {}

private:
    friend class detail::Converter;

    using Data = std::variant<std::monostate, bool, std::int64_t, std::uint64_t, double, char32_t,
                              std::string, std::vector<std::byte>, std::vector<Argument>, Handle>;

    Data data_;
};

/// Why a call into a Machine gave no answer. The Machine is still good after any of these.
class Error : public std::runtime_error {
public:
    enum class Kind : std::uint8_t {
        Unhandled,    ///< The guest signalled an exception that no handler wanted.
        Source,       ///< A syntax error, or a path that cannot be read. None of it has run.
        Deadlock,     ///< The call waited, and nothing could ever wake it.
        Terminated,   ///< Guest code ended the call's process, by `terminate` or through a link.
        Interrupted,  ///< By Machine::interrupt().
        Exit,         ///< The guest sent `Smalltalk exit:`.
        Conversion,   ///< A value is not of the type asked for, or does not fit.
        Misuse        ///< The host broke a rule of this interface.
    };

    [[nodiscard]] Kind kind() const { return kind_; }

    /// what() with the place, the source line and the guest's stack, where there are any.
    [[nodiscard]] const std::string& report() const { return report_; }

    /// The exception for Unhandled, the exit reason for Terminated, and the status for Exit.
    [[nodiscard]] const Handle& reason() const { return reason_; }

private:
    friend class detail::Core;

    Error(Kind kind, const std::string& message, std::string report, Handle reason)
        : std::runtime_error(message),
          kind_(kind),
          report_(std::move(report)),
          reason_(std::move(reason)) {}

    Kind kind_;
    std::string report_;
    Handle reason_;
    Handle outcome_;  ///< What the guest is given back, if this leaves a host function.
};

struct Options {
    std::size_t maxHeapBytes = 0;        ///< 0 means half of the computer's memory.
    std::size_t maxFibers = 10'000;      ///< Host functions and compilations under way at once.
    bool virtualClock = false;           ///< Time counts instructions, and skips idle stretches.
    bool gcStress = false;               ///< For tests: collect after every allocation.
    std::vector<std::string> arguments;  ///< What `Smalltalk arguments` answers.
    bool jit = true;                     ///< Whether to compile what runs often to machine code.
};

/// One VM. Guest code runs only during a call, on the caller's thread. Each call is a process at
/// priority 40, and the other processes run while it lasts. Inside a host function, a call is part
/// of the process that called the function.
class Machine {
public:
    explicit Machine(const Options& options = {});
    Machine(const Machine&) = delete;
    Machine& operator=(const Machine&) = delete;

    /// Ends every process without its ensure: blocks, and unwinds the host functions under way.
    ~Machine();

    /// Runs a script, and answers its last value. `name` stands for the file in reports.
    Handle evaluate(std::string_view code, std::string_view name = "(host)");

    /// Loads a file or a folder, as `Smalltalk load:` does.
    Handle load(const std::filesystem::path& path);

    /// A class, or any other global variable.
    [[nodiscard]] Handle global(std::string_view name);
    void setGlobal(std::string_view name, const Argument& value);

    [[nodiscard]] Handle make(const Argument& value);

    /// Makes `function` a class-side method, and makes the class if the guest has none of its own.
    /// The parameters are converted as by Handle::as(), and the result as an Argument.
    ///
    /// When the guest unwinds past the function, the call that it is in throws something that is
    /// not a std::exception. Let that pass.
    template <typename Function>
    void define(std::string_view className, std::string_view selector, Function function) {
        defineTyped(className, selector, std::function(std::move(function)));
    }

    /// Terminates the call that is under way, if there is one. A second interrupt skips its ensure:
    /// blocks. Safe from any thread, and from a signal handler.
    void interrupt() noexcept;

private:
    using Untyped = std::function<Argument(std::span<const Handle>)>;

    template <typename Result, typename... Parameters>
    void defineTyped(std::string_view className, std::string_view selector,
                     std::function<Result(Parameters...)> function) {
        defineUntyped(className, selector, sizeof...(Parameters),
                      [function = std::move(function)](std::span<const Handle> arguments) {
                          return apply(function, arguments,
                                       std::index_sequence_for<Parameters...>());
                      });
    }

    template <typename Result, typename... Parameters, std::size_t... kIndices>
    static Argument apply(const std::function<Result(Parameters...)>& function,
                          [[maybe_unused]] std::span<const Handle> arguments,
                          std::index_sequence<kIndices...> /*indices*/) {
        if constexpr (std::is_void_v<Result>) {
            function(arguments[kIndices].template as<std::remove_cvref_t<Parameters>>()...);
            return nullptr;
        } else {
            return function(arguments[kIndices].template as<std::remove_cvref_t<Parameters>>()...);
        }
    }

    void defineUntyped(std::string_view className, std::string_view selector,
                       std::size_t parameterCount, Untyped function);

    std::shared_ptr<detail::Core> core_;
};

template <typename... Arguments>
Handle Handle::send(std::string_view selector, Arguments&&... arguments) const {
    const std::array<Argument, sizeof...(Arguments)> all{
        Argument(std::forward<Arguments>(arguments))...};
    return sendWith(selector, all);
}

template <typename... Arguments>
Handle Handle::call(Arguments&&... arguments) const {
    std::vector<Argument> all;
    (all.emplace_back(std::forward<Arguments>(arguments)), ...);
    return callWith(all);
}

template <typename Type>
Type Handle::as() const {
    using Limits = std::numeric_limits<Type>;
    if constexpr (std::same_as<Type, Handle>) {
        return *this;
    } else if constexpr (std::same_as<Type, bool>) {
        return toBool();
    } else if constexpr (std::same_as<Type, char32_t>) {
        return toCharacter();
    } else if constexpr (detail::Integer<Type> && std::is_signed_v<Type>) {
        return static_cast<Type>(toSigned(Limits::min(), Limits::max()));
    } else if constexpr (detail::Integer<Type>) {
        return static_cast<Type>(toUnsigned(Limits::max()));
    } else if constexpr (std::floating_point<Type>) {
        return static_cast<Type>(toDouble());
    } else if constexpr (std::same_as<Type, std::string>) {
        return toString();
    } else if constexpr (std::same_as<Type, std::vector<std::byte>>) {
        return toBytes();
    } else if constexpr (detail::kIsA<Type, std::optional>) {
        return isNil() ? Type() : Type(as<typename Type::value_type>());
    } else {
        static_assert(detail::kIsA<Type, std::vector>, "A guest object cannot become this type.");
        Type elements;
        for (const Handle& element : toElements()) {
            elements.push_back(element.as<typename Type::value_type>());
        }
        return elements;
    }
}

}  // namespace spyglass::inline v1
