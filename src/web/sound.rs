//! The game's sounds: a few soft notes each, made by oscillators.

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use crate::play::Cue;

const LOUDNESS: f32 = 0.07;

/// When it begins and how long it lasts, in seconds, and the pitch in hertz from and to which it slides.
struct Note(f64, f64, f32, f32);

fn notes(cue: Cue) -> Vec<Note> {
    let run = |apart: f64, length: f64, pitches: &[f32]| {
        let notes = pitches.iter().zip(0..);
        notes.map(|(&pitch, place)| Note(apart * f64::from(place), length, pitch, pitch)).collect()
    };
    match cue {
        Cue::Refusal => vec![Note(0.0, 0.08, 150.0, 110.0)],
        Cue::Push => vec![Note(0.0, 0.13, 200.0, 160.0)],
        Cue::Plate => run(0.08, 0.2, &[196.0, 392.0]),
        Cue::Key => run(0.06, 0.2, &[659.0, 784.0, 1047.0]),
        Cue::Coin => run(0.07, 0.2, &[1175.0, 1568.0]),
        Cue::Door => run(0.09, 0.16, &[294.0, 440.0]),
        Cue::Teleport => vec![Note(0.0, 0.3, 260.0, 1050.0)],
        Cue::Win => run(0.1, 0.5, &[523.0, 659.0, 784.0, 1047.0]),
        Cue::Ending => run(0.16, 0.9, &[392.0, 523.0, 659.0, 784.0, 659.0, 784.0, 1047.0, 1319.0, 1568.0]),
    }
}

/// It takes up the audio device at the first sound, which follows the key or click that a browser wants first.
#[derive(Default)]
pub struct Speaker(Option<AudioContext>);

impl Speaker {
    /// Where there is no audio, the game is silent.
    pub fn play(&mut self, cue: Cue) {
        self.0 = self.0.take().or_else(|| AudioContext::new().ok());
        if let Some(context) = &self.0 {
            // A phone suspends it while another program has the device.
            _ = context.resume();
            _ = notes(cue).into_iter().try_for_each(|note| sound(context, note));
        }
    }
}

fn sound(context: &AudioContext, Note(delay, length, from, to): Note) -> Result<(), JsValue> {
    let start = context.current_time() + delay;
    let end = start + length;
    let oscillator = context.create_oscillator()?;
    oscillator.set_type(OscillatorType::Triangle);
    oscillator.frequency().set_value_at_time(from, start)?.exponential_ramp_to_value_at_time(to, end)?;
    // A note that began or ended at once would click.
    let envelope = context.create_gain()?;
    envelope
        .gain()
        .set_value_at_time(0.0, start)?
        .linear_ramp_to_value_at_time(LOUDNESS, start + 0.01)?
        .exponential_ramp_to_value_at_time(LOUDNESS / 100.0, end)?;
    oscillator.connect_with_audio_node(&envelope)?.connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(end)
}
