#include "bot_options.h"
#include "command.h"

#include <cstdio>

namespace luofang {
namespace {

class TbpCommand {
    Q_DECLARE_TR_FUNCTIONS(TbpCommand)

public:
    static QString summary()
    {
        return tr("Offer the built-in bot to another game, over the Tetris Bot Protocol.");
    }

    static int run(Arguments& arguments)
    {
        constexpr Millis usualTime{50};
        BotOptions::addEffort(arguments);
        arguments.parse();
        tbp::Responder responder(BotOptions::effort(arguments, usualTime));

        send(tbp::Responder::greeting());
        while (const auto line = readLine()) {
            const auto message = tbp::parseMessage(*line);
            if (message && std::holds_alternative<tbp::Quit>(*message))
                break;
            const auto answer = message ? responder.respond(*message) : message.error();
            if (!answer)
                printErrorLine(answer.error().message);
            else if (*answer)
                send(**answer);
        }
        return 0;
    }

private:
    static void send(const tbp::Message& message)
    {
        printLine(QString::fromUtf8(tbp::formatMessage(message)));
    }

    /// Of an overlong line it keeps just enough for the parser to refuse it.
    static std::optional<QByteArray> readLine()
    {
        QByteArray line;
        for (int byte = std::getchar(); byte != '\n'; byte = std::getchar()) {
            if (byte == EOF)
                return line.isEmpty() ? std::nullopt : std::optional{line};
            if (line.size() <= tbp::longestLine)
                line.append(static_cast<char>(byte));
        }
        return line;
    }
};

const Command tbpCommand("tbp", TbpCommand::summary, TbpCommand::run);

} // namespace
} // namespace luofang
