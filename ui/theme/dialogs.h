#pragma once

// The small dialogs that every page uses. Each opens over `parent` and returns at once.

#include "result.h"

#include <QMessageBox>

#include <functional>

namespace luofang {

/// Shows plain text, never markup.
void showMessage(QWidget* parent, const QString& text,
                 QMessageBox::Icon icon = QMessageBox::Warning);

/// Asks a plain-text question. Cancel is the default.
void askThen(QWidget* parent, const QString& question, const QString& yesButton,
             std::function<void()> onYes);

/// Does something with a file that the player chose. An error is shown to them.
using FileUse = std::function<Status(const QString& path)>;

/// `filters` are divided by `;;`. Without a `folder` it starts among the user's documents.
void askToOpen(QWidget* parent, const QString& title, const QString& filters, const FileUse& open,
               const QString& folder = {});

/// Proposes `name`, whose suffix also completes a name without one.
void askToSave(QWidget* parent, const QString& title, const QString& filters, const QString& name,
               const FileUse& save);

} // namespace luofang
