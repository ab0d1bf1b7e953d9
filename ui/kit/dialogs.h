#pragma once

// The small dialogs that every page uses. Each opens over `parent` and returns at once.

#include "core/base/result.h"

#include <QMessageBox>

#include <concepts>
#include <functional>

namespace luofang {

/// A dialog's text. Given as a function, it follows a change of language while the dialog is open.
class DialogText {
public:
    DialogText() : DialogText(QString()) {}
    template <std::convertible_to<QString> Text>
    DialogText(const Text& text) : m_make([fixed = QString(text)] { return fixed; })
    {
    }
    template <std::invocable Make>
    DialogText(Make make) : m_make(std::move(make))
    {
    }

    [[nodiscard]] QString text() const { return m_make(); }

private:
    std::function<QString()> m_make;
};

/// Shows plain text, never markup.
QMessageBox* showMessage(QWidget* parent, const DialogText& text,
                         QMessageBox::Icon icon = QMessageBox::Warning);

/// Asks a plain-text question. Cancel is the default.
void askThen(QWidget* parent, const DialogText& question, const DialogText& yesButton,
             std::function<void()> onYes);

struct Answer {
    DialogText text;
    std::function<void()> action;
};

/// The same with several answers, of which the first is the default.
void askWhich(QWidget* parent, const DialogText& question, const std::vector<Answer>& answers);

/// Asks for one line, and gives it without spaces at its ends.
void askForText(QWidget* parent, const DialogText& question, const QString& text, int limit,
                const std::function<void(const QString&)>& use);

/// Does something with a file that the player chose. An error is shown to them.
using FileUse = std::function<Status(const QString& path)>;

/// `filters` are divided by `;;`. Without a `folder` it starts among the user's documents.
void askToOpen(QWidget* parent, const DialogText& title, const DialogText& filters,
               const FileUse& open, const QString& folder = {});

/// The same for one file or several.
void askToOpenSome(QWidget* parent, const DialogText& title, const DialogText& filters,
                   const std::function<void(const QStringList&)>& open);

void askForFolder(QWidget* parent, const DialogText& title, const QString& start,
                  const std::function<void(const QString&)>& use);

/// Proposes `name`, whose suffix also completes a name without one.
void askToSave(QWidget* parent, const DialogText& title, const DialogText& filters,
               const QString& name, const FileUse& save);

} // namespace luofang
