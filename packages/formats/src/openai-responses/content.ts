import { z } from "zod";
import { type BlockKind, blockKind, ContentRules, refusalBlock, textBlock } from "../content/blocks.ts";
import { filePart } from "../content/file-part.ts";

const optionalText = z.string().nullish();

const imageBlock: BlockKind = blockKind(
  { image_url: optionalText, file_id: optionalText },
  { view: (image) => [{ type: "image", source: image.image_url ?? image.file_id ?? "" }] },
);

export const responsesContent = new ContentRules(
  {
    input_text: textBlock,
    output_text: textBlock,
    summary_text: textBlock,
    reasoning_text: textBlock,
    text: textBlock,
    refusal: refusalBlock,
    input_image: imageBlock,
    computer_screenshot: imageBlock,
    input_audio: blockKind(
      {
        audio_url: optionalText,
        file_id: optionalText,
        input_audio: z.object({ data: z.string() }).nullish(),
      },
      {
        view: (audio) => [
          filePart({ data: audio.input_audio?.data, reference: audio.audio_url ?? audio.file_id }),
        ],
      },
    ),
    input_file: blockKind(
      { filename: optionalText, file_data: optionalText, file_id: optionalText, file_url: optionalText },
      {
        view: (file) => [
          filePart({ name: file.filename, data: file.file_data, reference: file.file_id ?? file.file_url }),
        ],
      },
    ),
  },
  "input_text",
);
