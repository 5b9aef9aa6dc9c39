//! The words for each note.

use std::fmt;

use crate::check::fault::{Form, Note};

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let sentence = match self {
            Self::ReadAs(Form::Coordinates) => "Read as a path of coordinates.",
            Self::ReadAs(Form::Moves) => "Read as a list of moves.",
            Self::ReadAs(Form::Drawing) => "Read as the maze with a path drawn in.",
            Self::ReadAs(Form::Log) => "Read as a log of the cells visited.",
            Self::ReadAs(Form::Verdict) => "Read as a verdict, with no path.",
            Self::ReadAs(Form::Length) => "Read as a length, with no path.",
            Self::Turns(facing) => {
                &format!("Left and right were read as turns, facing {} at the start.", facing.name())
            }
            Self::NumberedCells => {
                "The numbers in the drawing were read as the order in which the cells were visited."
            }
            Self::Swapped => "Rows and columns are swapped: here a cell is written row first.",
            Self::CountsFromOne => "The output counts from 1: here rows and columns count from 0.",
            Self::Reversed => "The path is printed backwards, from its end to the start.",
            Self::InRooms => "The output goes from room to room, which is two moves each time.",
            Self::NumbersAreCounts => "The numbers beside the moves were taken for counts.",
            Self::FirstOfTwoLists { line } => {
                &format!("The output holds two lists; this is about the one that ends before line {line}.")
            }
            Self::SecondOfTwoLists { line } => {
                &format!("The output holds two lists; this is about the one from line {line}.")
            }
            Self::NoEscape => "There is no escape from this start.",
            Self::GoesOnAfterEscape => "The output goes on after the escape; that part was not checked.",
            Self::DeadEndsLeftIn => {
                "These are all the cells that the search visits: dead ends were not removed."
            }
            Self::FaultAsPath(fault) => {
                &format!("If it is meant as a path, dead ends were left in: {fault}.")
            }
            Self::FaultAsLog(fault) => &format!(
                "If it is a log of the recursive search, no order of directions matches it: {fault}."
            ),
            Self::LogStopsBefore(next) => &format!("The log stops early: the search goes on to {next}."),
            Self::OtherWalls => "The walls in the drawing are not all where this maze has them.",
            Self::MarksOffTheWay(marks) => {
                let cells = if *marks == 1 { "cell is" } else { "cells are" };
                &format!("The shortest way through the marks was taken; {marks} marked {cells} not on it.")
            }
        };
        f.write_str(sentence)
    }
}
