//! The look of every panel: colours, type, icons, and the style of egui's own widgets.

pub(crate) mod colour;
pub(crate) mod font;
mod icon;
pub(crate) mod icons;

use eframe::egui::style::ScrollStyle;
use eframe::egui::{self, Color32, CornerRadius, Margin, Shadow, Stroke, TextStyle, Theme, vec2};

pub(crate) use icon::{Icon, Mark};

/// The space between a panel and the window's edge, or the next panel.
pub(crate) const GAP: f32 = 12.0;
/// The rounding of buttons and fields.
pub(crate) const RADIUS: u8 = 7;
/// What lifts a panel off the scene.
const SHADOW: Shadow =
    Shadow { offset: [0, 4], blur: 16, spread: 0, color: Color32::from_black_alpha(70) };

/// Makes this theme the context's only one.
pub(crate) fn install(ctx: &egui::Context) {
    ctx.set_fonts(font::definitions());
    ctx.set_theme(Theme::Dark);
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.style_mut_of(Theme::Dark, |style| {
        style.text_styles = [
            (TextStyle::Small, font::small()),
            (TextStyle::Body, font::body()),
            (TextStyle::Button, font::strong()),
            (TextStyle::Heading, font::heading()),
            (TextStyle::Monospace, font::code()),
        ]
        .into();
        style.spacing.item_spacing = vec2(8.0, 8.0);
        style.spacing.interact_size.y = 20.0;
        style.spacing.menu_margin = Margin::symmetric(12, 10);
        style.spacing.tooltip_width = 280.0;
        style.spacing.scroll = scroll_bars();
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.35;
        paint_widgets(&mut style.visuals);
    });
}

/// Gives panels and tooltips their shadows, or none. A software driver pays as much for a shadow as for its panel.
pub(crate) fn cast_shadows(ctx: &egui::Context, are_cast: bool) {
    let wanted = if are_cast { SHADOW } else { Shadow::NONE };
    if shadow(ctx) != wanted {
        ctx.style_mut_of(Theme::Dark, |style| style.visuals.popup_shadow = wanted);
    }
}

/// The shadow of whatever floats over the scene.
pub(crate) fn shadow(ctx: &egui::Context) -> Shadow {
    ctx.style_of(Theme::Dark).visuals.popup_shadow
}

/// A bar lies in its panel's margin, so that rows wrap alike with it and without.
fn scroll_bars() -> ScrollStyle {
    ScrollStyle {
        floating_allocated_width: 0.0,
        bar_outer_margin: -4.0,
        floating_width: 3.0,
        bar_width: 7.0,
        foreground_color: true,
        dormant_handle_opacity: 0.35,
        active_handle_opacity: 0.5,
        ..ScrollStyle::thin()
    }
}

fn paint_widgets(visuals: &mut egui::Visuals) {
    visuals.window_fill = colour::SUNKEN;
    visuals.window_stroke = Stroke::new(1.0, colour::EDGE);
    visuals.menu_corner_radius = CornerRadius::same(RADIUS);
    visuals.popup_shadow = SHADOW;
    visuals.extreme_bg_color = colour::SUNKEN;
    visuals.weak_text_color = Some(colour::FAINT);
    visuals.selection.bg_fill = colour::HOVERED;
    visuals.selection.stroke = Stroke::new(1.0, colour::ACCENT);
    visuals.text_cursor.stroke.color = colour::ACCENT;
    // A blinking cursor would repaint an idle window.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (state, fill) in [
        (&mut widgets.noninteractive, colour::PANEL),
        (&mut widgets.inactive, colour::RAISED),
        (&mut widgets.hovered, colour::HOVERED),
        (&mut widgets.active, colour::HOVERED),
        (&mut widgets.open, colour::HOVERED),
    ] {
        state.bg_fill = fill;
        state.weak_bg_fill = fill;
        state.bg_stroke = Stroke::new(1.0, colour::EDGE);
        state.fg_stroke.color = colour::TEXT;
        state.corner_radius = CornerRadius::same(RADIUS);
        state.expansion = 0.0;
    }
}
