import { refusal } from "../ui/action";
import { Field } from "../ui/fields";
import type { Entries } from "../ui/Form";
import { useWays } from "./calls";

/** The two fields in which a person chooses a password. chosenPassword reads them. */
export function NewPassword({ autofocus }: { autofocus?: boolean }) {
  const least = useWays().data?.password.min_length;
  const secret = { type: "password", autocomplete: "new-password", required: true } as const;
  return (
    <>
      <Field
        {...secret}
        label="New password"
        name="password"
        minLength={least}
        autofocus={autofocus}
        hint={`${least ? `At least ${least} characters. ` : ""}Try a few random words.`}
      />
      <Field {...secret} label="Repeat it" name="again" />
    </>
  );
}

export function chosenPassword({ text }: Entries): string {
  if (text("password") !== text("again")) throw refusal("The two passwords differ.");
  return text("password");
}
