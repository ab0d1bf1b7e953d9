#include "arguments.h"

namespace luofang {

Arguments::Arguments(QString name, const QString& summary, QStringList words)
    : m_name(std::move(name)), m_words(std::move(words))
{
    m_parser.setApplicationDescription(summary);
}

void Arguments::option(const QString& name, const QString& help, const QString& valueName)
{
    m_parser.addOption({name, help, valueName});
    m_options.append(("--" + name + ' ' + valueName).trimmed());
}

void Arguments::positional(const QString& name, const QString& help, bool required)
{
    m_positionals.append(required ? name : '[' + name + ']');
    m_parser.addPositionalArgument(name, help, m_positionals.last());
    m_required += required ? 1 : 0;
}

void Arguments::positionals(const QString& name, const QString& help, bool required)
{
    positional(name, help, required);
    m_takesMore = true;
}

void Arguments::parse()
{
    option("help", tr("Show this help."));
    option("version", tr("Show the version."));
    QCommandLineOption shortHelp("h");
    shortHelp.setFlags(QCommandLineOption::HiddenFromHelp);
    m_parser.addOption(shortHelp);

    if (!m_parser.parse(QStringList{m_name} + m_words)) {
        badUsage(m_parser.errorText() + '\n' + tr("Valid options: %1").arg(m_options.join(", ")));
    }
    if (has("help") || has("h")) {
        // Qt knows the program by its path, and nothing of a command.
        leaveWith(m_parser.helpText()
                      .replace(QCoreApplication::arguments().first() + " [", m_name + " [")
                      .trimmed(),
                  0);
    }
    if (has("version"))
        leaveWith(m_name.section(' ', 0, 0) + ' ' + QCoreApplication::applicationVersion(), 0);
    const QStringList given = positionals();
    if (given.size() < m_required)
        badUsage(tr("%1 is missing.").arg(m_positionals[given.size()]));
    if (given.size() > m_positionals.size() && !m_takesMore)
        badUsage(tr("Unexpected argument “%1”.").arg(given[m_positionals.size()]));
}

QString Arguments::text(const QString& name, const QString& fallback) const
{
    return has(name) ? m_parser.value(name) : fallback;
}

QString Arguments::requiredText(const QString& name) const
{
    if (!has(name))
        badUsage(tr("%1 is missing.").arg("--" + name));
    return m_parser.value(name);
}

int Arguments::integer(const QString& name, int min, int max, std::optional<int> fallback) const
{
    if (!has(name) && fallback)
        return *fallback;
    const QString given = requiredText(name);
    bool isNumber = false;
    const int value = given.toInt(&isNumber);
    if (!isNumber || value < min || value > max) {
        badUsage(tr("--%1 takes a whole number from %2 to %3, not “%4”.")
                     .arg(name, QString::number(min), QString::number(max), given));
    }
    return value;
}

std::optional<std::uint64_t> Arguments::seed() const
{
    if (!has("seed"))
        return std::nullopt;
    bool isNumber = false;
    const std::uint64_t value = text("seed").toULongLong(&isNumber);
    if (!isNumber) {
        badUsage(tr("--%1 takes a whole number from %2 to %3, not “%4”.")
                     .arg("seed", "0", QString::number(~std::uint64_t{0}), text("seed")));
    }
    return value;
}

void Arguments::badUsage(const QString& message) const
{
    leaveWith(m_name + ": " + message + '\n' + tr("See “%1 --help”.").arg(m_name), 2);
}

void Arguments::badData(const QString& message) const
{
    leaveWith(m_name + ": " + message, 1);
}

} // namespace luofang
