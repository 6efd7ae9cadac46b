// The bundler loads the file as text.
declare const markup: string;
export default markup;
