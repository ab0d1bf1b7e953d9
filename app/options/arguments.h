#pragma once

#include "console.h"
#include "core/base/result.h"

#include <QCommandLineParser>
#include <QCoreApplication>

#include <optional>

namespace luofang {

/// A command line. Declare its options, call `parse`, then read their values. Bad usage ends the
/// program with status 2 and a message that lists what is valid; `--help` and `--version` end it
/// with 0.
class Arguments {
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    /// `name` is how the command is called, such as "luofang-cli play"; `words` follow it.
    Arguments(QString name, const QString& summary, QStringList words);

    /// An option with a value, or without `valueName` a flag.
    void option(const QString& name, const QString& help, const QString& valueName = {});
    /// A word without a name. Optional ones come last.
    void positional(const QString& name, const QString& help, bool required = true);
    /// The same for any number of words, which come last.
    void positionals(const QString& name, const QString& help, bool required = true);
    void parse();

    [[nodiscard]] bool has(const QString& name) const { return m_parser.isSet(name); }
    [[nodiscard]] QString text(const QString& name, const QString& fallback = {}) const;
    [[nodiscard]] QString requiredText(const QString& name) const;
    /// Without a fallback the option is required.
    [[nodiscard]] int integer(const QString& name, int min, int max,
                              std::optional<int> fallback = std::nullopt) const;
    /// The option `seed`: any 64-bit number.
    [[nodiscard]] std::optional<std::uint64_t> seed() const;
    [[nodiscard]] QStringList positionals() const { return m_parser.positionalArguments(); }

    [[noreturn]] void badUsage(const QString& message) const;
    /// Ends the program with status 1.
    [[noreturn]] void badData(const QString& message) const;

    /// The value, or else the end of the program through `badData`.
    template <class T>
    T data(Result<T> result) const
    {
        if (!result)
            badData(result.error().message);
        return std::move(*result);
    }
    /// The value, or else the end of the program through `badUsage`.
    template <class T>
    T usage(Result<T> result) const
    {
        if (!result)
            badUsage(result.error().message);
        return std::move(*result);
    }

private:
    QString m_name;
    QStringList m_words;
    QCommandLineParser m_parser;
    QStringList m_options;
    QStringList m_positionals;
    qsizetype m_required = 0;
    bool m_takesMore = false;
};

} // namespace luofang
